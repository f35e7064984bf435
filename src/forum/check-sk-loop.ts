// An SK Loop is written like a loop, but its links join pairs of digits, and prove something only all together.
import { lockedSetFinding, type Sector } from '../../techniques/exotic/search/locked-set.ts';
import { skLoop } from '../../techniques/exotic/sk-loop.ts';
import type { Board } from '../grid/board.ts';
import { CellSet } from '../grid/cell-set.ts';
import { countOf, digitSet } from '../grid/digits.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Position } from '../solver/position.ts';
import { sayCandidates } from '../step/argument/claims.ts';
import { Budget } from '../step/budget.ts';
import { NONE, type Step } from '../step/technique.ts';
import { sayCells, sayList } from '../step/wording.ts';
import { linkRefusal, sayOutOfTurn } from './check-links.ts';
import { haveSameCells, type Term, type WrittenBranch, type WrittenChain } from './written.ts';

const NODES = 16;
/** With this many weak links on several digits at once, a loop is meant as an SK Loop, whatever else is wrong with it. */
const FEWEST_PAIRED = 3;

function isWrittenAsSkLoop({ nodes, links }: WrittenBranch): boolean {
  if (nodes.length !== NODES || links.length !== NODES || nodes.some((node) => node.length > 1)) return false;
  const isPaired = ([{ digits, cells }]: readonly Term[], at: number): boolean =>
    at % 2 === 1 &&
    cells.length <= 2 &&
    digits.length > 1 &&
    digitSet(digits) === digitSet(nodes[(at + 1) % NODES][0].digits);
  return nodes.filter(isPaired).length >= FEWEST_PAIRED;
}

/** Nothing if the text is no SK Loop. Throws a PuzzleError if it is a faulty one. The step may have no effects. */
export function skLoopStep({ board, repertoire }: Position, [branch]: WrittenChain): Step | undefined {
  if (!repertoire.techniques.includes(skLoop) || !isWrittenAsSkLoop(branch)) return undefined;
  const sectors = checkedSectors(board, branch);
  const cells = CellSet.of(branch.nodes.flatMap(([term]) => term.cells))
    .cells()
    .filter((cell) => !board.value(cell));
  const linked = sectors.reduce((count, { digits }) => count + countOf(digits), 0);
  if (linked > cells.length) {
    const why = `its weak links have ${linked} digits for ${cells.length} open cells, and an SK Loop needs as many of each`;
    throw new PuzzleError('bad-conclusion', `Every link holds, but ${why}.`);
  }
  const pattern = { cells, sectors };
  const finding = lockedSetFinding(board, pattern)
    ? [...skLoop.find(board, new Budget())].find((own) => `${CellSet.of(own.pattern.cells).cells()}` === `${cells}`)
    : { placements: NONE, eliminations: NONE, pattern };
  if (finding) return { technique: skLoop, finding, board };
  throw new PuzzleError('bad-conclusion', 'Every link holds, but an SK Loop must turn round four filled pivots.');
}

/** The house and digits of each weak link. */
function checkedSectors(board: Board, { nodes, links }: WrittenBranch): Sector[] {
  const { layout } = board;
  return links.flatMap((link, at) => {
    const ends = [nodes[at], nodes[(at + 1) % NODES]] as const;
    const [[from], [to]] = ends;
    const refusal = (why: string): PuzzleError => linkRefusal(board, link, ends, why);
    if (link.strong !== (at % 2 === 0)) throw refusal(sayOutOfTurn(at, link.strong));
    const digits = digitSet([...from.digits, ...to.digits]);
    if (link.strong) {
      if (!haveSameCells(from, to)) throw refusal('in an SK Loop, a strong link stays in one pair of cells');
      const others = board.candidatesIn(from.cells, layout.allDigits & ~digits);
      if (others.length > 0) throw refusal(`it leaves out ${sayCandidates(layout, others, 'and')}`);
      return [];
    }
    const cells = [...from.cells, ...to.cells];
    const house = layout.houses.find(({ set }) => cells.every((cell) => set.has(cell)));
    if (!house) throw refusal(`${sayCells(layout, cells)} do not share a house`);
    if (digitSet(from.digits) !== digitSet(to.digits))
      throw refusal(`one side has ${sayList(from.digits)} and the other ${sayList(to.digits)}, which must be the same`);
    return [{ house, digits }];
  });
}
