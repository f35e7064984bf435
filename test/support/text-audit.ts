// Reads a step's words back, as a reader would, and holds them against its picture, its proof and the position.
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { digitSet, digitsOf } from '../../src/grid/digits.ts';
import { sees } from '../../src/grid/sight.ts';
import { type ExplainedStep, explain, proofOf } from '../../src/step/explained.ts';
import { allLines } from '../../src/step/explanation.ts';
import { scopeOf } from '../../src/step/proof/truth.ts';
import type { Step } from '../../src/step/technique.ts';
import { excludedByAll } from '../../src/step/victims.ts';

const listOf = (item: string) => `${item}(?:(?:, | and | or | to )${item})*`;
const CELLS = listOf(String.raw`r\dc\d`);
const DIGITS = listOf(String.raw`\d\b`);
const RUN = `(?:[Rr]ow|[Cc]olumn|[Bb]ox|[Rr]egion)(?:e?s)? ${DIGITS}`;
const HOUSES = listOf(RUN);
const NUMBERS = new RegExp(
  String.raw`r\dc\d|${RUN}|[Ll]ines? ${listOf(String.raw`\d+`)}|(?:Pattern|rectangle|Tridagon|Exocet) \d+|\d+ (?:patterns?|open cells|cells|must)|\d+(?: [+=] \d+)+`,
  'g',
);

const numbersIn = (text: string) => (text.match(/\d/g) ?? []).map(Number);

function readerOf({ board: { layout } }: Step) {
  return {
    cells: (text: string) => (text.match(/r\dc\d/g) ?? []).map((name) => layout.nameOf.indexOf(name)),
    houses: (text: string) =>
      (text.match(new RegExp(RUN, 'g')) ?? []).flatMap((run) => {
        const numbers = numbersIn(run);
        const isNamed = (number) =>
          run.includes(' to ') ? number >= numbers[0] && number <= numbers[1] : numbers.includes(number);
        return layout.houses.filter(({ noun, number }) => run.toLowerCase().startsWith(noun) && isNamed(number));
      }),
  };
}

/** Cells and digits that the words name, and that neither the picture nor the proof has. */
function strangers(step: Step, { picture, placements, eliminations }: ExplainedStep, text: string): string[] {
  const { board } = step;
  const { layout } = board;
  const proof = proofOf(step);
  const live = proof
    .flatMap((truth) => scopeOf(layout, truth))
    .filter((item) => board.has(cellOf(item), digitOf(item)));
  const stages = (picture.walk ?? []).flatMap(({ on, off }) => [...on, ...off]);
  const drawn = [
    ...placements,
    ...eliminations,
    ...live,
    ...stages,
    ...picture.parts.flatMap(({ candidates = [] }) => candidates),
  ];
  const shaded = picture.parts.flatMap(({ cells = [], houses = [] }) => [
    ...cells,
    ...houses.flatMap((at) => layout.houses[at].cells),
  ]);
  const cells = new Set([
    ...drawn.map(cellOf),
    ...shaded,
    ...proof.flatMap((truth) => scopeOf(layout, truth).map(cellOf)),
  ]);
  const deadly = proof.flatMap((truth) =>
    truth.kind === 'deadly' ? truth.cells.flatMap(({ digits }) => digitsOf(digits)) : [],
  );
  const digits = new Set([...drawn.map(digitOf), ...deadly]);
  // Sums do arithmetic, and a naked single accounts for every digit.
  const isArithmetic = proof.some(({ kind }) => kind === 'sum');
  const namesAny = isArithmetic || step.technique.id === 'naked-single';
  const named = (
    text
      .replace(NUMBERS, '')
      .replace(/\d+ cage/g, '')
      .match(/\b\d(?=s?\b)/g) ?? []
  ).map(Number);
  const isStranger = (cell) => !cells.has(cell) && !(isArithmetic && board.value(cell));
  return [
    ...readerOf(step)
      .cells(text.replace(/cage at r\dc\d/g, 'cage'))
      .filter(isStranger)
      .map((cell) => `${layout.nameOf[cell]} is not in the picture or the proof`),
    ...(namesAny
      ? []
      : named.filter((digit) => !digits.has(digit)).map((digit) => `${digit} is not in the picture or the proof`)),
  ];
}

/** The plain statements about the position that do not hold there, or are not those of the proof. */
function falsehoods(step: Step, text: string): string[] {
  const { board, finding } = step;
  const { cells, houses } = readerOf(step);
  const proof = proofOf(step);
  const after = board.after(finding);
  const holdOnly = (names, digits) =>
    cells(names).every((cell) => digitsOf(board.candidates(cell)).every((digit) => numbersIn(digits).includes(digit)));
  const confined = (base, digits, places) =>
    houses(base).every((house) =>
      numbersIn(digits).every(
        (digit) =>
          proof.some((truth) => truth.kind === 'house' && truth.house === house && truth.digit === digit) &&
          board
            .cellsIn(house, digit)
            .every((cell) => cells(places).includes(cell) || houses(places).some(({ set }) => set.has(cell))),
      ),
    );
  const statements: [string, (...parts: string[]) => boolean][] = [
    [`(${CELLS}) can (?:each )?only be (${DIGITS})`, holdOnly],
    [`(${CELLS})(?: in [^,]*)?,? (?:have|with) only (${DIGITS})`, holdOnly],
    [
      `(${CELLS}) (?:can (?:each )?never|cannot) be (${DIGITS})`,
      (names, digits) => cells(names).every((cell) => numbersIn(digits).every((digit) => !after.has(cell, digit))),
    ],
    [
      `[Ii]n (${HOUSES}) the (?:digits )?(${DIGITS}) (?:can only|must) go in ((?:${CELLS}|${HOUSES})(?:, or in the fins? ${CELLS})?)`,
      confined,
    ],
    [
      String.raw`(${CELLS})(?:,| [^.]*\. They) share (${HOUSES})`,
      (names, shared) => houses(shared).every(({ set }) => cells(names).every((cell) => set.has(cell))),
    ],
    [
      String.raw`(r\dc\d)(?: \(\w\))? sees (r\dc\d)`,
      (one, other) => sees(board.layout, cells(one)[0], cells(other)[0]),
    ],
  ];
  return statements.flatMap(([pattern, holds]) =>
    [...text.matchAll(new RegExp(pattern, 'g'))]
      .filter(([, ...parts]) => !holds(...parts))
      .map(([said]) => `"${said}" is false`),
  );
}

/** The lines that claim something other than their stage of the walk shows. */
function strayLines(step: Step, { words, picture: { walk = [] } }: ExplainedStep): string[] {
  const claim = new RegExp(`^(?:Suppose(?: \\w+ that)?|Then|So) (${CELLS}) is (not )?(${DIGITS})[.,:]`);
  if (words.lines.length !== walk.length) return ['the lines and the walk differ in length'];
  return words.lines.flatMap(({ text }, at) => {
    const [said, names, not, digits] = claim.exec(text) ?? [];
    const shown = not ? walk[at].off : walk[at].on;
    const isShown = (cell) => shown.some((item) => cellOf(item) === cell && numbersIn(digits).includes(digitOf(item)));
    return !said || readerOf(step).cells(names).every(isShown) ? [] : [`"${said}" is not what its stage shows`];
  });
}

/** The candidates that a line's claim takes off the board; nothing if it is not a plain claim about one digit or cell. */
function struckBy(step: Step, text: string): number[] | undefined {
  const { board } = step;
  const claim = `^(?:Suppose(?: \\w+ that)?|Then|So) (neither |none of )?(${CELLS}(?: nor r\\dc\\d)?) is (not )?(${DIGITS})(?:[.:]|, (?!or|and))`;
  const [said, none, names, not, digits] = new RegExp(claim).exec(text) ?? [];
  if (!said) return undefined;
  const items = board.candidatesIn(readerOf(step).cells(names), digitSet(numbersIn(digits)));
  return none || not ? items : items.length > 0 ? excludedByAll(board, items) : [];
}

/** The lines that give a last candidate or a last place, which the lines that they cite do not leave. */
function unearnedLines(step: Step, { words }: ExplainedStep): string[] {
  const { board } = step;
  const { cells, houses } = readerOf(step);
  const struck = new Map(words.lines.map(({ number, text }) => [number, struckBy(step, text)]));
  const single = new RegExp(`^Then (${CELLS}) is (\\d), (?:its last candidate|its last places? in (${RUN}))(.*)`);
  return words.lines.flatMap(({ number, text, depth }) => {
    const [said, names, digit, house, citation] = single.exec(text) ?? [];
    if (!said || depth) return [];
    const cited = (citation.match(/\d+/g)?.map(Number) ?? [number - 1]).map((line) => struck.get(line));
    if (cited.includes(undefined)) return [];
    const options = house
      ? board.candidatesIn(houses(house)[0].cells, digitSet([Number(digit)]))
      : board.candidatesIn(cells(names));
    const left = options.filter((item) => !cited.flat().includes(item));
    const isClaimed = (item) => cells(names).includes(cellOf(item)) && digitOf(item) === Number(digit);
    return left.every(isClaimed) ? [] : [`"${said}" does not follow from the lines that it cites`];
  });
}

/** What is wrong with a step's words; nothing if they agree with its picture, its proof and the position. */
export function textFaults(step: Step): string[] {
  const explained = explain(step);
  const { words, picture } = explained;
  const own = picture.parts.map(({ sentence }) => sentence);
  const whole = allLines(words).map(({ text }) => text);
  // What a line says holds only under its supposition.
  const unconditional = [...words.opening, ...words.closing].map(({ text }) => text);
  return [
    ...strangers(step, explained, whole.join('\n')),
    ...falsehoods(step, [...unconditional, ...own].join('\n')),
    ...strayLines(step, explained),
    ...unearnedLines(step, explained),
  ];
}
