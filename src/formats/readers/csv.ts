import { dsvFormat } from 'd3-dsv';
import type { Passage } from '../detect.ts';
import { attempt, checked, type Reading, type ReadOptions } from '../reading.ts';
import { checkProse } from '../rule-text.ts';
import { readCellLine } from '../text/cell-line.ts';
import { gridOfDraft } from '../text/draft.ts';
import { delimiterOf } from '../text/header.ts';
import { recordOfFields } from '../text/record.ts';

/** One record that has quoted fields. */
export function readCsv({ text, line, header, amongNines }: Passage, options: ReadOptions): Reading[] {
  const {
    cells,
    label,
    rules,
    remarks = '',
    fault,
  } = recordOfFields(fieldsOf(text, header?.delimiter ?? delimiterOf(text) ?? ','), header);
  const reading = attempt({ line, label }, () =>
    gridOfDraft({ line, rules, fault, cells: readCellLine(cells, amongNines) }, options),
  );
  return [checked(reading, (grid) => checkProse(`${label ?? ''}\n${remarks}`, grid.rules))];
}

function fieldsOf(text: string, delimiter: string): string[] {
  // A quotation mark that is never closed is only a character of its field.
  return text.split('"').length % 2 === 0 ? text.split(delimiter) : dsvFormat(delimiter).parseRows(text).flat();
}
