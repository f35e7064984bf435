// What stands under a heading of ours: the names of rules, maps of regions and cages, sums, and saved moves.
import { MAX_SIZE } from '../../../grid/digits.ts';
import { PuzzleError } from '../../../grid/puzzle-error.ts';
import type { CageRule, Rules } from '../../../grid/rules.ts';
import { commonest } from '../../cells.ts';
import { OTHER_RULES, supportedRules } from '../../doubts.ts';
import { quoted } from '../../printable.ts';
import { cageCells, cellsByLabel, checkSize, diagonalsOf, type RuleParts, rulesOf } from '../../rule-parts.ts';

/** SadMan's pencil marks and colours are `skipped`, since their layout is not published. */
type SectionName = 'regions' | 'cages' | 'sums' | 'moves' | 'skipped';
/** What follows `Rules:`, and the lines under each heading as they were typed. */
export type Sections = Partial<Record<SectionName, string[]>> & { rules?: string };

const LONGEST_LINE = 1000;
const MOST_LINES = 2000;
const HEADING = /^\[?(region|cage|sum)s?\]?\s*(?::(.*))?$/i;
const SUM = /([a-z\d]+)\s*[=:]\s*(\d+|\?)|([a-z]+)\s+(\d+|\?)/gi;
const SUMS = /^([a-z\d]{1,3}\s*[=:]|([a-z]{1,2}\s+(\d+|\?)([\s,;]+|$))+$)/i;
const LISTED_CAGE = /^(?=.*[:=])(?:(\d+|\?)\s*[:=]\s*)?((?:r\d+c\d+[\s,+]*)+)(?:=\s*(\d+|\?))?$/i;
/** Simple Sudoku's: `I` enters a digit in a cell from 00 to 80, and `E` removes a candidate. */
const MOVE = /^(I\d{3}|E\d{5})$/;

/** The rule names that a line states. A heading such as `Thermos:` states one too, to be refused. */
export function rulesIn(text: string): string | undefined {
  const [, heading, rest] = /^([a-z -]{1,30}):(.*)$/i.exec(text) ?? [];
  const isOther = heading && OTHER_RULES.exec(heading)?.[0] === heading.trim() && /^\s*($|r\dc\d)/i.test(rest);
  return /^(rules?|variant) *$/i.test(heading) ? rest : isOther ? heading : undefined;
}

/** The section that a line opens, and its first line. Moves and listed cages need no heading, but `r1c1=9` is a step. */
export function sectionAt(text: string): [SectionName, string] | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const [, name, rest = ''] = HEADING.exec(text) ?? [];
  if (name) return [`${name.toLowerCase()}s` as SectionName, rest.trim()];
  if (/^\[(pencil ?marks|colou?rs)\]$/i.test(text)) return ['skipped', ''];
  if (MOVE.test(text)) return ['moves', text];
  return LISTED_CAGE.test(text) && !/^r\dc\d\s*=\s*\d$/i.test(text) ? ['cages', text] : undefined;
}

/** Whether a line belongs under the same heading as these. A map goes on until it is square. */
export function continues(name: SectionName, lines: readonly string[], text: string, isApart: boolean): boolean {
  if (text.length > LONGEST_LINE || lines.length > MOST_LINES || HEADING.test(text)) return false;
  if (name === 'moves') return MOVE.test(text);
  if (name === 'skipped') return /^[\d\s.,|-]+$/.test(text);
  // A faulty line of sums is taken, to be refused, unless it may be a step or a rating below the puzzle.
  const isSound = LISTED_CAGE.test(text) || /^[\s,;]*$/.test(text.replace(SUM, ''));
  if (name !== 'regions' && !isMapRow(text)) return isSound || !(isApart || /r\dc\d|\d\.\d/i.test(text));
  if (name === 'sums' || !/^[\s|,;a-z\d._-]+$/i.test(text) || !lines.every(isMapRow)) return false;
  const widths = lines.map((line) => labelsOf(line).length);
  return !(widths[0] >= 16) && lines.length < (commonest(widths) ?? 1);
}

function isMapRow(text: string): boolean {
  return !SUMS.test(text) && !LISTED_CAGE.test(text);
}

/** A row of a map has a label a word, or else a label a character. */
export function labelsOf(text: string): string[] {
  const words = text.match(/[^\s|,;]+/g) ?? [];
  const characters = [...words.join('')];
  const areBoxes = characters.length <= MAX_SIZE && words.every(({ length }) => length > 1);
  return words.length > 3 && !areBoxes && words.every(({ length }) => length <= 3) ? words : characters;
}

/** The size of a killer that has no grid of givens. */
export function sizeOfMap({ regions, cages }: Sections): number {
  if (!cages) throw new PuzzleError('no-puzzle', 'These rules come with no grid of givens.');
  const rows = regions ?? cages.filter(isMapRow);
  const width = commonest(rows.map((row) => labelsOf(row).length)) ?? MAX_SIZE;
  return checkSize(rows.length === 1 ? Math.round(Math.sqrt(width)) : width);
}

function invalid(message: string): PuzzleError {
  return new PuzzleError('invalid-rules', message);
}

/** The rules that the sections add to those that the cells came with. */
export function typedRules(base: RuleParts, sections: Sections): Rules {
  const { size } = base;
  const names = supportedRules(sections.rules ?? '');
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const regions = sections.regions ? readMap(sections.regions, size, 'regions') : base.regions;
  const lines = (sections.cages || sections.sums) && [...(sections.cages ?? []), ...(sections.sums ?? [])];
  const cages = lines ? [...(base.cages ?? []), ...readCages(lines, size)] : base.cages;
  if (has(/jigsaw|irregular/) && !regions) throw invalid('A jigsaw needs a map of letters under "Regions:".');
  if (has(/killer/) && !cages) throw invalid('A killer needs a map of letters under "Cages:", and "Sums:".');
  if (has(/latin/) && regions) throw invalid('A Latin square has no regions.');
  const diagonals = diagonalsOf(has(/^(x|diagonal|main)/), has(/^(x|diagonal|anti)/)) ?? base.diagonals;
  return rulesOf({ size, boxes: base.boxes && !has(/latin/), diagonals, regions, cages });
}

function readMap(lines: readonly string[], size: number, kind: string): string[] {
  const rows = lines.map(labelsOf);
  const ragged = rows.findIndex((row) => row.length !== size);
  if (rows.length === 1 ? rows[0].length === size * size : ragged < 0 && rows.length === size) return rows.flat();
  const count = ragged < 0 ? `${rows.length} rows` : `${rows[ragged].length} cells`;
  const place = ragged < 0 || rows.length === 1 ? 'The' : `Row ${ragged + 1} of the`;
  const message = `${place} map of ${kind} has ${count} where ${rows.length === 1 ? size * size : size} are needed.`;
  throw new PuzzleError(ragged < 0 ? 'row-count' : 'row-length', message, ragged < 0 ? {} : { rows: [ragged + 1] });
}

function readCages(lines: readonly string[], size: number): CageRule[] {
  const cageOf = (sum: string, cells: number[]): CageRule => (sum === '?' ? { cells } : { sum: Number(sum), cells });
  const listed = lines.flatMap((line) => {
    const [, before, names, after] = LISTED_CAGE.exec(line) ?? [];
    return names ? cageOf(before ?? after, cageCells(names.match(/r\d+c\d+/gi) ?? [], size)) : [];
  });
  if (listed.length > 0 && listed.length === lines.length) return listed;
  const cells = cellsByLabel(readMap(lines.filter(isMapRow), size, 'cages'));
  const sums = lines.filter((line) => SUMS.test(line) && !LISTED_CAGE.test(line)).join('\n');
  const stray = /[^\s,;]+/.exec(sums.replace(SUM, ' '))?.[0];
  if (stray) throw invalid(`${quoted(stray)} is no sum: write a cage's letter and its total, as in a=12.`);
  const mapped = new Map<string, CageRule>();
  for (const match of sums.matchAll(SUM)) {
    const label = match[1] ?? match[3];
    const members = cells.get(label);
    if (!members) throw invalid(`There is a sum for cage ${quoted(label)}, but the map has no such cage.`);
    if (mapped.has(label)) throw invalid(`Cage ${quoted(label)} has two sums. Each cage needs a letter of its own.`);
    mapped.set(label, cageOf(match[2] ?? match[4], members));
  }
  const bare = [...cells.keys()].find((label) => !mapped.has(label) && !/^[._-]$/.test(label));
  if (bare) throw invalid(`Cage ${quoted(bare)} has no sum. Under "Sums:", write ${bare}=12, or ${bare}=? for none.`);
  return [...mapped.values(), ...listed];
}
