// What may be a rule of a puzzle and is not read. Words never change a puzzle: at most they put it in doubt.
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Rules } from '../grid/rules.ts';
import { quoted } from './printable.ts';
import { type Reading, readingOf } from './reading.ts';
import { unsupportedRules } from './rule-parts.ts';

/** Something that may be a rule, as the subject of a sentence. */
export interface Mention {
  readonly what: string;
  /** For a rule that is supported: whether a puzzle has it, and how to state it. */
  readonly holds?: (rules: Rules) => boolean;
  readonly remedy?: string;
  /** It is known to be a rule, so a puzzle that lacks it is refused whatever its solutions. */
  readonly fault?: PuzzleError;
}

/** What columns and fields are called, the most telling first. */
export const PUZZLE_NAMES: readonly RegExp[] = [
  /^(puzzles?|quiz(zes)?)([ _]?(string|text|line|grid))?$/i,
  /^(givens|initial|start(ing)?|original)[ _]?(grid|board|puzzle|state)?$/i,
  /^(sudoku|grid|board|question|problem)s?$/i,
];
export const LABEL_NAMES: readonly RegExp[] = [/^label$/i, /^(puzzle[ _]?)?(name|title)$/i, /^(puzzle[ _]?)?id$/i];

/** Well-known rules that are not supported, by names that mean nothing else beside a grid. */
const PLAIN_NAMES =
  /thermo\w*|anti.?(knight|king|queen)\w*|\b(knight|king)(['’]?s?.move|.sudoku)|kropki|sandwich\w*|renban|whispers?|palindromes?|non.?consecutive|little.?killer\w*|windoku|hyper.?sudoku|\bhyper\b|\bnrc\b|disjoint.?groups?|extra.?regions?|between.?lines?|inequalit\w+|\bodd.{0,3}even\b|\beven.{0,3}odd\b|futoshiki|ken.?ken|calcudoku|girandola|argyle|samurai|cent(er|re).?dot|\b(arrow|asterisk|colou?r|consecutive|miracle|offset|skyscraper|greater.?than|xv).?sudoku|sudoku.?(xv|dg)\b/i;
export const OTHER_RULES: RegExp = new RegExp(
  `${PLAIN_NAMES.source}|\\barrows?\\b|knights?|consecutive|disjoint\\w*|skyscrapers|quadruples?|greater.?than|\\bxv\\b|\\bclones?\\b`,
  'i',
);

const DIAGONAL = 'state it with --variant diagonal or a line "Rules: diagonal"';
/** On a line with a cell, or with the parts of a Tridagon, a diagonal belongs to a step. */
const OF_A_STEP = String.raw`r\d+c\d|tridagon|twelve cells|(each of|round the) four boxes`;
const hasDiagonal = ({ diagonals }: Rules): boolean => diagonals !== undefined;
const SIGNS: readonly (Omit<Mention, 'what'> & { readonly pattern: RegExp })[] = [
  {
    pattern: /sudoku[ _-]?\(?x\b(?!-[a-z])|\bx[ _-]?sudoku|^is x:|\b(both|either|two)( \w+)? diagonals?\b/im,
    holds: ({ diagonals }) => diagonals === 'both',
    remedy: DIAGONAL,
  },
  {
    pattern: new RegExp(
      String.raw`(?<!symmetry\W{1,3}|\p{L})diagonal(e[ns]?|i|s|sudoku)?(?!\p{L}|\W{1,3}(symm|mirror|corner)|.*(${OF_A_STEP}))(?<!(${OF_A_STEP}).*)|диагонал|[对対]角線?`,
      'iu',
    ),
    holds: hasDiagonal,
    remedy: DIAGONAL,
  },
  { pattern: /^\W{0,9}(\w{1,20}: )?X\W{0,9}$/m, holds: hasDiagonal, remedy: DIAGONAL },
  {
    pattern: /killer|(?<!\p{L})cages?\b|\bsum.?(su)?doku/iu,
    holds: ({ cages }) => cages !== undefined,
    remedy: 'give its cages under "Cages:"',
  },
  {
    pattern: /jigsaw|irregular|squiggly|nonomino|chaos.?sudoku|^regions:/im,
    holds: ({ regions }) => regions !== undefined,
    remedy: 'give its map under "Regions:"',
  },
  { pattern: /\blatin\b|\bno boxes/i, holds: ({ boxes }) => !boxes, remedy: 'state it with --variant latin' },
  { pattern: PLAIN_NAMES },
  // A rule as setters word one. Solvers use the same verbs, but of particular cells.
  { pattern: /(?<=\brules apply\W+|\b(extra|additional|special) (rule|constraint)s?\W+)\w[^.\n]*/i },
  {
    pattern:
      /^(?!.*(r\d+c\d|\b(I|these|those|so|because|row|column)\b)).{0,80}\b(digits|numbers|cells|squares)\b.{0,80}\b(must|may not|can ?not|can't)( not| also)? (contain|repeat|sum|add|differ|increase|be (the same|odd|even|consecutive))/im,
  },
  // Lists of cells, with a name or with totals.
  { pattern: /(\b\d+ *[:=] *(r\dc\d[\s,+]*){2,9}\W{0,3}){2}/i, holds: ({ cages }) => cages !== undefined },
  { pattern: /^[\p{L}\d _-]{1,30}:[\s"'[{(]*(r\dc\d[\s,;+>"'[\]-]*){2,}$/imu },
];
const ANY_SIGN = new RegExp(SIGNS.map(({ pattern }) => pattern.source).join('|'), 'imu');

const RULE_NAMES = /\b((main|anti)[ -]?)?diagonals?\b|\b(x|latin|jigsaw|irregular|killer|sukaku)\b/g;
const FILLER = /\b(normal|standard|classic|sudoku|rules?|apply|and|with|square|both|yes|true)\b/g;
const LONGEST_TEXT = 20_000;

/** The supported rules that a `Rules:` line names, and what else it says. */
export function ruleNames(words: string): { names: string[]; unknown: string[] } {
  const text = words.toLowerCase();
  const others = text
    .replace(RULE_NAMES, ',')
    .replace(FILLER, ' ')
    .split(/[,;:.+&\n]/);
  const unknown = others.map((other) => other.trim()).filter((other) => /[\p{L}\d]/u.test(other));
  return { names: text.match(RULE_NAMES) ?? [], unknown };
}

export function supportedRules(words: string): string[] {
  const { names, unknown } = ruleNames(words);
  if (unknown.length > 0) throw unsupportedRules(unknown);
  return names;
}

/** What some words hold that may be a rule. `place` says where they stand. */
export function mentionsIn(words: string, place: string): Mention[] {
  if (!/\p{L}|\d{16}/u.test(words)) return [];
  const text = words.slice(0, LONGEST_TEXT).replace(/[^\S\n]+/g, ' ');
  const spaced = text.replace(/[\d.]{16,}|_|(?<=[a-z])(?=[A-Z])/g, ' ');
  const named = (ANY_SIGN.test(spaced) ? SIGNS : []).flatMap(({ pattern, ...sign }) => {
    const found = pattern.exec(spaced)?.[0];
    return found ? { what: `${quoted(found.trim())} in ${place}`, ...sign } : [];
  });
  return text.match(/\w{16,}/g)?.some(isRegionMap) ? [...named, { what: `the map in ${place}` }] : named;
}

/** Text that is known to state rules. A rule that it names and the data does not set is refused; other words are a doubt. */
export function ruleText(text: string): Mention[] {
  const other = OTHER_RULES.exec(text.slice(0, LONGEST_TEXT))?.[0];
  if (other) return [{ what: other, fault: unsupportedRules([other]) }];
  const named = mentionsIn(text, 'its rules').flatMap(({ what, holds }) => {
    const message = `${what} is only words, which are not read. The data must set it too, as our JSON does with "diagonals", "regions", "cages" or "boxes".`;
    return holds ? { what, holds, fault: new PuzzleError('unsupported-rule', message) } : [];
  });
  const unread = text.split(/[.!\n]/, 99).find((sentence) => ruleNames(sentence).unknown.length > 0);
  return unread ? [...named, { what: `the text ${quoted(unread.trim())}` }] : named;
}

/** As many labels as rows, each as often. Unlike the digits of a solution, they come in runs. */
export function isRegionMap(labels: string): boolean {
  const size = Math.sqrt(labels.length);
  const isEven = (label: string): boolean => labels.split(label).length === size + 1;
  if (size < 4 || size > 9 || size % 1 !== 0 || !isEven(labels[0])) return false;
  return (labels.match(/(.)(?=\1)/g)?.length ?? 0) >= size && [...new Set(labels)].every(isEven);
}

/** Regions take the place of boxes, so even a puzzle that has one solution without them may have another with them. */
export function unheadedMap(): PuzzleError {
  return new PuzzleError(
    'invalid-rules',
    'A map of regions or cages needs the heading "Regions:" or "Cages:" above it.',
  );
}

/** The same reading, with a doubt about the first of these things that its rules do not account for. */
export function doubted(reading: Reading, mentions: readonly Mention[], doubt?: string): Reading {
  const { grid, error } = reading;
  if (mentions.length === 0 && !doubt) return reading;
  const lacked = mentions.filter(({ holds }) => !grid || !holds?.(grid.rules));
  const [mention, fault] = [lacked[0], lacked.find(({ fault }) => fault)?.fault];
  if (fault) return readingOf(reading, fault);
  if (!mention) return doubt && grid ? { ...reading, doubt } : reading;
  const clause = `${mention.what} may be a rule that was not read`;
  if (grid)
    return {
      ...reading,
      doubt: `${clause}; ${mention.remedy ? `${mention.remedy}, or ` : ''}insist with --variant classic`,
    };
  if (error.code !== 'duplicate-digit' || !mention.remedy || mention.remedy === DIAGONAL) return reading;
  return readingOf(
    reading,
    new PuzzleError(error.code, `${error.message} Also, ${clause}: ${mention.remedy}.`, error.details),
  );
}
