import { PuzzleError } from '../../grid/puzzle-error.ts';
import { checkJsonNesting } from '../extents.ts';

/** Parses JSON, or an array as Python and JavaScript print one. */
export function parseJson(text: string): unknown {
  checkJsonNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return JSON.parse(asJson(text));
    } catch {
      throw new PuzzleError('invalid-json', `The JSON ${whereInvalid(text, String(error))}.`);
    }
  }
}

function asJson(text: string): string {
  const tidy = text
    .trim()
    .replace(/[,;]$/, '')
    .replace(/,(?=\s*[\]}])/g, '');
  if (tidy.includes('"') || tidy.includes('{')) return tidy;
  return tidy
    .replaceAll("'", '"')
    .replaceAll('None', 'null')
    .replace(/(?<=[\s[]\d)\.(?=[\s,\]])/g, '')
    .replace(/(?<=[\d\]])\s+(?=[\d[])/g, ',');
}

/** The engine's own message quotes the input raw, so only its position is used. */
function whereInvalid(text: string, complaint: string): string {
  const position = Number(/position (\d+)/.exec(complaint)?.[1] ?? Number.NaN);
  if (/end of JSON|Unterminated/.test(complaint) || position >= text.trimEnd().length) return 'is cut short';
  if (Number.isNaN(position)) return 'is not valid: check its commas, brackets and double quotation marks';
  const before = text.slice(0, position).split('\n');
  const column = `character ${before[before.length - 1].length + 1}`;
  return `is not valid at ${before.length > 1 ? `${column} of its line ${before.length}` : column}`;
}
