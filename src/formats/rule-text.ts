import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Rules } from '../grid/rules.ts';
import { printable, quoted } from './printable.ts';
import { OTHER_RULES, unsupportedRules } from './rule-parts.ts';

/** A supported rule: how text names it, and the words that it takes to explain. */
interface Described {
  readonly holds: (rules: Rules) => boolean;
  readonly name: RegExp;
  readonly words?: string;
}

const SUPPORTED: readonly Described[] = [
  {
    holds: ({ diagonals }) => diagonals === 'both',
    name: /\bsudoku[ _-]?x\b(?!-)|\bx[ _-]?sudoku|\b(both|either|two)( \w+)? diagonals?\b/i,
  },
  {
    holds: ({ diagonals }) => diagonals !== undefined,
    name: /(?<!symmetry\W{1,3})\bdiagonals?\b(?!\W{1,3}(symm|mirror))/i,
    words: 'diagonal x main long anti along both either two blue positive negative',
  },
  {
    holds: ({ cages }) => cages !== undefined,
    name: /\bkiller\b|\bcages?\b/i,
    words: 'killer cage sum add up total clue small top upper left corner its their show dashed dotted if equal value',
  },
  {
    holds: ({ regions }) => regions !== undefined,
    name: /\bjigsaw\b|\birregular\b|^regions:/im,
    words: 'jigsaw irregular irregularly shape shaped',
  },
  { holds: ({ boxes }) => !boxes, name: /\blatin\b/i, words: 'latin square' },
];

const CLASSIC_WORDS = `normal standard classic regular usual ordinary vanilla plain sudoku rule apply applie none size
  place fill put enter complete solve the a an all each every any same no not cannot must may can only exactly once
  do doe is are be so such that which with within in into inside on of to from through and or also there it empty
  digit number cell grid row column box boxe block region marked outlined bold indicated given shown contain appear
  occur repeat repeated repeating without`;
/** Made of harmless words, and yet another rule. */
const REPEATS = /\b(may|can|must|do) (also )?(be )?repeat/i;
/** Beside a grid these are as likely to be a technique's name or ordinary words. */
const EVERYDAY =
  /^(skyscrapers|quadruples?|arrows?|consecutive|disjoint|greater.?than|clones?|xv|hyper(?!.?sudoku)\w+)$/i;
const EVERY_OTHER_RULE = new RegExp(OTHER_RULES, 'gi');
/** The rest of such a line is rule text. */
const RULES_OPENING = /(?<=\brules apply|\b(?:extra|additional|special) (?:rule|constraint)s?)\b\W*(.+)/gi;
/** How setters word a rule. Solvers use the same verbs, but of particular cells. */
const SETTERS_WORDS =
  /\b(digits|numbers|cells|squares)\b.{0,80}\b(must|may not|can ?not|can't)( not| also)? (contain|repeat|sum|add|differ|increase|be (the same|odd|even|consecutive))/i;
const SOLVERS_WORDS = /r\d+c\d|\b(I|these|those|so|because)\b/i;
const LONGEST_TEXT = 20_000;

function lackedRule(text: string, rules: Rules): string | undefined {
  return SUPPORTED.map(({ holds, name }) => !holds(rules) && name.exec(text)?.[0]).find((name) => !!name) || undefined;
}

/** The first sentence that may say more than these rules do. */
function unreadSentence(text: string, rules: Rules): string | undefined {
  const words = SUPPORTED.flatMap(({ holds, words = [] }) => (holds(rules) ? words : []));
  const known = new Set([CLASSIC_WORDS, ...words].join(' ').split(/\s+/));
  const range = new RegExp(`\\b1\\s*(-|–|to|through)\\s*${rules.size}\\b|\\b\\d\\s*[x×]\\s*\\d\\b`, 'g');
  const isKnown = (word: string): boolean => known.has(word) || known.has(word.replace(/s$/, ''));
  const wordsOf = (sentence: string): string[] =>
    sentence
      .toLowerCase()
      .replace(range, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  return text.split(/[.!\n]+/).find((sentence) => REPEATS.test(sentence) || !wordsOf(sentence).every(isKnown));
}

function unreadWarning(sentence: string): string {
  return `The rule text ${quoted(sentence.trim())} was not read. If it adds a rule, that rule is left out.`;
}

/** The sentences of some prose that read as rules. */
function rulesAmong(prose: string): string {
  const announced = [...prose.matchAll(RULES_OPENING)].map(([, rest]) => rest);
  const worded = prose
    .split(/[.!\n]/)
    .filter((sentence) => SETTERS_WORDS.test(sentence) && !SOLVERS_WORDS.test(sentence));
  return [...announced, ...worded].join('\n');
}

/**
 * Holds the rules that a puzzle states in words, and its drawings, against the rules that its data sets. Throws a
 * PuzzleError where a rule would surely be lost, and gives a warning where one may be.
 */
export function checkRuleText(text: string, rules: Rules, drawings: readonly string[] = []): string | undefined {
  if (text === '' && drawings.length === 0) return undefined;
  const other = OTHER_RULES.exec(text)?.[0];
  if (other) throw unsupportedRules([other]);
  const unread = text.length > LONGEST_TEXT ? text : unreadSentence(text, rules);
  // A drawing means whatever the words say of it.
  if (unread && drawings.length > 0) throw unsupportedRules(drawings);
  const lacked = lackedRule(text, rules)?.replace(/:$/, '');
  if (lacked) {
    const message = `The rules name ${quoted(lacked)} only in words, which are not read. The data must set it too, as our JSON does with "diagonals", "regions", "cages" or "boxes".`;
    throw new PuzzleError('unsupported-rule', message, { rules: [printable(lacked)] });
  }
  if (unread) return unreadWarning(unread);
  return drawings.length > 0 ? `The ${drawings.join(' and ')} may stand for a rule, which is left out.` : undefined;
}

/** A warning, if a title or the prose around a puzzle names or states a rule that it was read without. */
export function checkProse(text: string, rules: Rules, remedy = 'A "Rules:" line sets it.'): string | undefined {
  const lacked = lackedRule(text, rules);
  if (lacked) return `The text says ${quoted(lacked)}, but the puzzle is read without that rule. ${remedy}`;
  const other = text.match(EVERY_OTHER_RULE)?.find((name) => !EVERYDAY.test(name));
  if (other) return `The text says ${quoted(other)}. That rule is not supported, and the puzzle is read without it.`;
  const stated = rulesAmong(text);
  const unread = stated && unreadSentence(stated, rules);
  return unread ? unreadWarning(unread) : undefined;
}
