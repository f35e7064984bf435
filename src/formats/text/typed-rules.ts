import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { CageRule } from '../../grid/rules.ts';
import { commonest } from '../cells.ts';
import { quoted } from '../printable.ts';
import { cageCells, cellsByLabel, diagonalsOf, OTHER_RULES, type RuleParts, unsupportedRules } from '../rule-parts.ts';

export type SectionName = 'regions' | 'cages' | 'sums';

/** The lines under each heading, as they were typed. */
export type Sections = Partial<Record<SectionName, string[]>>;

const RULES_LINE = /^\s*(?:rules?|variant)\s*:(.*)$/i;
const BARE_RULE = /^\s*(diagonals?(\s*:\s*(yes|true|both))?|latin( square)?|sudoku[ -]x|x[ -]sudoku)\s*$/i;
const FILLER = /\b(normal|standard|classic|sudoku|rules?|apply|and|with|square|both|yes|true)\b/g;
const RULE_NAMES = /\b((main|anti)[ -]?)?diagonals?\b|\b(x|latin|jigsaw|irregular|killer|sukaku)\b/g;
const SUM = /([a-z\d]+)\s*[=:]\s*(\d+|\?)|([a-z]+)\s+(\d+|\?)/gi;
const LISTED_CAGE = /^\s*(?:(\d+|\?)\s*[:=]\s*)?((?:r\d+c\d+[\s,+]*)+)(?:=\s*(\d+|\?)\s*)?$/i;
const NO_CAGE = /^[._-]$/;

/** The rule names that a line states. A heading such as `Thermos:` states one too, to be refused. */
export function rulesIn(line: string): string | undefined {
  const heading = /^\s*([a-z -]{1,30}):\s*($|r\dc\d)/i.exec(line)?.[1];
  if (heading && OTHER_RULES.exec(heading)?.[0] === heading.trim()) return heading;
  return RULES_LINE.exec(line)?.[1] ?? BARE_RULE.exec(line)?.[1];
}

/** A cage given by its cells and its sum, such as `12: r1c1 r1c2`. */
export function isListedCage(line: string): boolean {
  return /[:=]/.test(line) && LISTED_CAGE.test(line);
}

export function isSums(line: string): boolean {
  return /^\s*([a-z\d]{1,3}\s*[=:]|[a-z]{1,2}\s+(\d+|\?)(?![^\s,;]))/i.test(line);
}

/** A row of a map has a label a word, or else a label a character. */
export function labelsOf(line: string, size?: number): string[] {
  const words = line.match(/[^\s|,;]+/g) ?? [];
  const isByWord = size ? words.length >= size - 1 && words.every((word) => word.length <= 3) : words.length > 3;
  return isByWord ? words : [...words.join('')];
}

/** Whether a map that has these rows so far is unfinished. It may also be all on one line. */
export function lacksRows(rows: readonly string[], size: number | undefined): boolean {
  const widths = rows.map((row) => labelsOf(row, size).length);
  return !(widths[0] >= 16) && rows.length < (size ?? commonest(widths) ?? 1);
}

/** The size of a puzzle that is only a map. */
export function sizeOfMaps({ regions, cages }: Sections): number {
  const rows = regions ?? cages?.filter((line) => !isListedCage(line)) ?? [];
  if (rows.length === 0) return 9;
  const width = commonest(rows.map((row) => labelsOf(row).length)) ?? 0;
  return rows.length === 1 ? Math.round(Math.sqrt(width)) : width;
}

function invalid(message: string): PuzzleError {
  return new PuzzleError('invalid-rules', message);
}

/** The rules that a `Rules:` line and the sections state, on top of those that would be assumed. */
export function typedRules(
  assumed: RuleParts,
  words: string | undefined,
  sections: Sections,
): RuleParts & { isSukaku: boolean } {
  const { size } = assumed;
  const names = words === undefined ? [] : ruleNames(words);
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const regions = sections.regions && readMap(sections.regions, size, 'region');
  const cages = sections.cages || sections.sums ? readCages(sections, size) : undefined;
  if (has(/jigsaw|irregular/) && !regions && !assumed.regions)
    throw invalid('A jigsaw needs a map of letters under "Regions:".');
  if (has(/killer/) && !cages) throw invalid('A killer needs a map of letters under "Cages:", and "Sums:".');
  if (has(/latin/) && regions) throw invalid('A Latin square has no regions.');
  const diagonals = diagonalsOf(has(/^(x|diagonal|main)/), has(/^(x|diagonal|anti)/));
  const stated = words === undefined ? assumed : { size, boxes: !has(/latin/), diagonals };
  return { ...stated, regions: regions ?? assumed.regions, cages, isSukaku: has(/sukaku/) };
}

function ruleNames(words: string): string[] {
  const text = words.toLowerCase();
  const others = text
    .replace(RULE_NAMES, ',')
    .replace(FILLER, ' ')
    .split(/[,;:.+&]/);
  const unknown = others.map((other) => other.trim()).filter((other) => /[\p{L}\d]/u.test(other));
  if (unknown.length > 0) throw unsupportedRules(unknown);
  return text.match(RULE_NAMES) ?? [];
}

function readMap(lines: readonly string[], size: number, kind: string): string[] {
  const rows = lines.map((line) => labelsOf(line, size));
  if (rows.length === 1 && rows[0].length === size * size) return rows[0];
  const ragged = rows.findIndex((row) => row.length !== size);
  if (ragged >= 0) {
    const message = `Row ${ragged + 1} of the ${kind} map has ${rows[ragged].length} cells where ${size} are needed.`;
    throw new PuzzleError('row-length', message, { rows: [ragged + 1] });
  }
  if (rows.length === size) return rows.flat();
  throw new PuzzleError('row-count', `The ${kind} map has ${rows.length} rows where ${size} are needed.`, {
    found: rows.length,
  });
}

function cageOf(sum: string, cells: readonly number[]): CageRule {
  return sum === '?' ? { cells } : { sum: Number(sum), cells };
}

function readCages({ cages = [], sums = [] }: Sections, size: number): CageRule[] {
  const listed = cages.filter(isListedCage).map((line) => {
    const [, before, names, after] = LISTED_CAGE.exec(line) ?? [];
    return cageOf(before ?? after, cageCells(names.match(/r\d+c\d+/gi) ?? [], size));
  });
  const rows = cages.filter((line) => !isListedCage(line));
  if (rows.length === 0 && listed.length > 0 && sums.length === 0) return listed;
  const cells = cellsByLabel(readMap(rows, size, 'cage'));
  const stray = /[^\s,;]+/.exec(sums.join('\n').replace(SUM, ' '))?.[0];
  if (stray) throw invalid(`${quoted(stray)} is no sum: write a cage's letter and its total, as in a=12.`);
  const mapped = new Map<string, CageRule>();
  for (const match of sums.join('\n').matchAll(SUM)) {
    const label = match[1] ?? match[3];
    const members = cells.get(label);
    if (!members) throw invalid(`There is a sum for cage ${quoted(label)}, but the map has no such cage.`);
    if (mapped.has(label)) throw invalid(`Cage ${quoted(label)} has two sums. Each cage needs a letter of its own.`);
    mapped.set(label, cageOf(match[2] ?? match[4], members));
  }
  const bare = [...cells.keys()].find((label) => !mapped.has(label) && !NO_CAGE.test(label));
  if (bare) throw invalid(`Cage ${quoted(bare)} has no sum. Under "Sums:", write ${bare}=12, or ${bare}=? for none.`);
  return [...mapped.values(), ...listed];
}
