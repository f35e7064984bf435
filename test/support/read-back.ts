// Gives a step's own notation to the chain checker, whole and with one link broken.
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { checkChain } from '../../src/forum/check-chain.ts';
import { postStep } from '../../src/forum/post.ts';
import { readEureka } from '../../src/forum/read-eureka.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { sees } from '../../src/grid/sight.ts';
import { Position } from '../../src/solver/position.ts';
import { explain } from '../../src/step/explained.ts';
import { noteEffects, notePacked } from '../../src/step/notation.ts';
import type { Step } from '../../src/step/technique.ts';

export function positionAt(board) {
  return Position.open(board.toGrid(), DEFAULT_PIPELINE, { uniqueness: { kind: 'unique', solution: [] } }).at(board);
}

export function refusalOf(board, text: string) {
  try {
    checkChain(positionAt(board), text);
  } catch (error) {
    return error;
  }
}

const bodyOf = (step: Step) => explain(step).notation.split(' => ')[0];

/** Whether a step is printed as a chain, a loop or a Kraken, and not as a net or a pattern. */
export function isPrintedAsChain(step: Step): boolean {
  const chain = bodyOf(step).split(': ').at(-1);
  return chain.startsWith('(') && !chain.includes('->') && /[=-]/.test(chain) && !/ (wings|\/|\+) /.test(chain);
}

/** The steps that the notation, the same without its conclusions, and the post read back as. */
export function readBack(step: Step): Step[] {
  const { board } = step;
  const texts = [explain(step).notation, postStep(board.layout, explain(step))];
  // A step tells only some of what a chain reaches through sums, and the preset's cycles use more than their weak links.
  if (board.layout.cages.length === 0 && step.technique.id !== 'bidirectional-cycle') texts.push(bodyOf(step));
  return texts.map((text) => checkChain(positionAt(board), text).step);
}

export function isSame(step: Step, read: Step): boolean {
  return noteEffects(step.board.layout, step.finding) === noteEffects(step.board.layout, read.finding);
}

/** Whether the step read back leaves no candidate that the printed one removes. */
export function doesAsMuch({ board, finding }: Step, read: Step): boolean {
  const allowed = board.after(finding).domains();
  return board
    .after(read.finding)
    .domains()
    .every((digits, cell) => (digits & ~allowed[cell]) === 0);
}

/**
 * For each link, the chain with that link's sign turned, and with the node after it moved to a cell that the node
 * before it does not see.
 */
export function brokenCopies(step: Step): { link: number; text: string }[] {
  const { board } = step;
  const { layout } = board;
  const body = bodyOf(step);
  const preface = body.slice(0, body.lastIndexOf(':') + 1);
  const [[chain]] = readEureka(board, body).chains;
  const branches = chain.map(({ nodes, links }) => ({ nodes, strong: links.map(({ strong }) => strong) }));
  const noteNode = (node) =>
    node
      .map(({ digits, isChoice, cells }) => `(${digits.join(isChoice ? '|' : '')})${notePacked(layout, cells)}`)
      .join('|');
  const noteBranch = ({ nodes, strong }) =>
    [...nodes.map(noteNode), ...(strong.length === nodes.length ? ['loop'] : [])]
      .map((node, at) => (at > 0 ? `${strong[at - 1] ? '=' : '-'} ${node}` : node))
      .join(' ');
  const all = board.candidatesIn(layout.allCells.cells());
  let link = 0;
  return branches.flatMap((branch, index) =>
    branch.strong.flatMap((isStrong, at) => {
      link++;
      const [{ digits, cells: written }] = branch.nodes[at];
      const cells = written.filter((cell) => digits.some((digit) => board.has(cell, digit)));
      const near = [cells[0], ...(branch.nodes[at + 1]?.[0].cells ?? [])];
      const far = all.filter((item) => !near.includes(cellOf(item)) && !sees(layout, cellOf(item), cells[0]));
      const stray = far.find((item) => digits.includes(digitOf(item))) ?? far[0];
      const node = [{ digits: [digitOf(stray)], cells: [cellOf(stray)] }];
      const copies = [
        { ...branch, strong: branch.strong.with(at, !isStrong) },
        ...(at + 1 < branch.nodes.length ? [{ ...branch, nodes: branch.nodes.with(at + 1, node) }] : []),
      ];
      return copies.map((copy) => ({ link, text: preface + branches.with(index, copy).map(noteBranch).join(' || ') }));
    }),
  );
}
