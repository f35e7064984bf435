// One text may hold several chains, and go on to the singles that they leave. It is still one step.
import type { Board } from '../grid/board.ts';
import { ascending, type Candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { isSingle } from '../grid/digits.ts';
import { explain } from '../step/explained.ts';
import { allLines } from '../step/explanation.ts';
import type { Part } from '../step/picture.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth } from '../step/proof/truth.ts';
import type { Description, Step } from '../step/technique.ts';

/** Each chain is told under its name, in `named`, and written as it is in `plain`, so that the whole reads back. */
export function joined(named: readonly Step[], plain: readonly Step[]): Step {
  if (named.length === 1) return named[0];
  const { board, technique: widest } = named.reduce((a, b) => (b.technique.score > a.technique.score ? b : a));
  const describe = (): Description => {
    const [first, ...others] = named.map(explain);
    const titles = new Set([first, ...others].map(({ title }) => title));
    const patterns = plain.map((step) => explain(step).pattern.split(': '));
    const facts = [...new Set(patterns.flatMap((pattern) => pattern.slice(0, -1)))].join('; ');
    const chains = patterns.map((pattern) => pattern[pattern.length - 1]);
    const parts = new Map<string, Part>();
    for (const part of [first, ...others].flatMap(({ picture }) => picture.parts)) {
      const { candidates = [], cells = [], houses = [] } = parts.get(part.label) ?? {};
      parts.set(part.label, {
        ...(parts.get(part.label) ?? part),
        candidates: ascending([...candidates, ...(part.candidates ?? [])]),
        cells: ascending([...cells, ...(part.cells ?? [])]),
        houses: ascending([...houses, ...(part.houses ?? [])]),
      });
    }
    const links = [first, ...others].flatMap(({ picture }) => picture.links ?? []);
    return {
      title: [...titles].join(' and '),
      notation: [facts, chains.join(' & ')].filter(Boolean).join(': '),
      posted: [...(facts ? [`${facts}:`] : []), ...chains.map((chain, at) => (at > 0 ? `& ${chain}` : chain))],
      opening: first.words.opening,
      lines: first.words.lines,
      reasoning: [
        ...first.words.closing,
        ...others.flatMap(({ words }) => ['There is another chain.', ...allLines({ ...words, conclusion: '' })]),
      ].filter((line) => typeof line === 'string' || line.text),
      picture: {
        ...first.picture,
        parts: [...parts.values()],
        links: [...new Map(links.map((link) => [JSON.stringify(link), link])).values()],
      },
    };
  };
  const [placements, eliminations] = (['placements', 'eliminations'] as const).map((kind) =>
    ascending(named.flatMap(({ finding }) => finding[kind])),
  );
  const prove = (): ReturnType<typeof widest.prove> => named.flatMap((own) => own.technique.prove(own.finding, board));
  return { technique: { ...widest, prove, describe }, board, finding: { placements, eliminations, pattern: named } };
}

/** The cell or house in which this candidate is the last. */
function singleAt(board: Board, item: Candidate): CellTruth | HouseTruth | undefined {
  const [cell, digit] = [cellOf(item), digitOf(item)];
  if (!board.has(cell, digit)) return undefined;
  if (isSingle(board.candidates(cell))) return cellTruth(cell);
  const house = board.layout.housesOf[cell].find((own) => isSingle(board.places(own, digit)));
  return house && houseTruth(house, digit);
}

/** The step, and then each of these placements in turn that is a single by then. */
export function withSingles(start: Step, wanted: readonly Candidate[]): Step {
  return wanted.reduce((step, item): Step => {
    const { technique, finding, board } = step;
    const truth = singleAt(board.after(finding), item);
    if (!truth) return step;
    const [name, digit] = [board.layout.nameOf[cellOf(item)], digitOf(item)];
    const sentence =
      truth.kind === 'cell'
        ? `That leaves ${name} with ${digit} as its last candidate.`
        : `That leaves ${name} as the last place for ${digit} in ${truth.house.name}.`;
    const describe = (): Description => {
      const description = technique.describe(finding, board);
      return { ...description, reasoning: [description.reasoning, sentence].flat() };
    };
    return {
      technique: { ...technique, describe, prove: () => [...technique.prove(finding, board), truth] },
      finding: { ...finding, placements: [...finding.placements, item] },
      board,
    };
  }, start);
}
