// A step's chain as other people and HoDoKu would write it, whole and with one node moved.
import { checkChain } from '../../src/forum/check-chain.ts';
import { readEureka } from '../../src/forum/read-eureka.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { sees } from '../../src/grid/sight.ts';
import { explain } from '../../src/step/explained.ts';
import { notePacked } from '../../src/step/notation.ts';
import type { Step } from '../../src/step/technique.ts';
import { doesAsMuch, positionAt, refusalOf } from './read-back.ts';

/** With `link`, it is false, and fails there. */
interface Copy {
  text: string;
  link?: number;
}

const HEADINGS = ['', '2) ', '* ', 'AIC ', 'My try:\n', 'step 3 - wing(12) ', '> ', 'Hi all!\n\n[b]Chain[/b]: ', '- '];
const ARROWS = [' => ', '; ', '\n=> ', ' ==> ', ' -> ', '=>'];
const REMOVALS = ['-D C', '-DC', 'C<>D', '[C]<>D', '<>(D)C', 'C <> D', '-(D)C'];
const TAILS = ['', '.', '; stte', ' and then basics', ' (2 steps in all)\n\nCheers'];
const LABELS = ['', 'ALS:', 'als', 'grp'];

export function styledCopies(step: Step, seed: number): Copy[] {
  const { board, finding } = step;
  const { layout } = board;
  const { pattern } = explain(step);
  const [[[branch, otherCase]]] = readEureka(board, pattern).chains;
  const isPlain = branch.nodes.every((node) => node.length === 1 && node[0].digits.length === 1);
  if (
    otherCase ||
    !isPlain ||
    layout.cages.length > 0 ||
    pattern.includes(':') ||
    step.technique.id === 'bidirectional-cycle'
  )
    return [];
  const pick = (options: string[]) => options[seed % options.length];
  const nodes = branch.nodes.map(([{ digits, cells }]) => ({
    digit: digits[0],
    place: notePacked(layout, cells),
    cells,
  }));
  const strong = branch.links.map((link) => link.strong);
  const isLoop = strong.length === nodes.length;
  const conclusions = (removal: string) =>
    [
      ...finding.placements.map((item) => `${layout.nameOf[cellOf(item)]}=${digitOf(item)}`),
      ...finding.eliminations.map((item) =>
        removal.replace('D', `${digitOf(item)}`).replace('C', layout.nameOf[cellOf(item)]),
      ),
    ].join(', ');

  const eureka = (own: typeof nodes) => {
    const written = own.map(({ digit, place, cells }, at) => {
      const sign = at === 0 ? '' : `${pick([' ', '', ' ', '\n'])}${strong[at - 1] ? '=' : '-'}${pick([' ', ''])}`;
      const label = cells.length > 1 ? pick(LABELS) : '';
      return (
        sign + label + (digit === own[at - 1]?.digit ? place : pick([`(${digit})`, `${digit}`, `(#${digit})`]) + place)
      );
    });
    return `${pick(HEADINGS)}${written.join('')}${isLoop ? ' - loop' : ''}${pick(ARROWS)}${conclusions(pick(REMOVALS))}${pick(TAILS)}`;
  };

  /** The links between cells, by the index of the node that each leaves. */
  const hops = [...strong.keys()].filter((at) => nodes[at].place !== nodes[(at + 1) % nodes.length].place);
  const hodoku = (own: typeof nodes) => {
    const stop = (at: number) => {
      const { place, cells } = own[at % own.length];
      const isSet = cells.length > 1 && nodes.filter((node) => node.place === place).length > 1;
      return seed % 3 === 0 ? `[${isSet ? 'ALS:' : ''}${place}]` : `${isSet ? 'ALS:' : ''}${place}`;
    };
    const sign = (at: number) => (strong[at] ? '=' : '-');
    const body = stop(hops[0]) + hops.map((at) => ` ${sign(at)}${own[at].digit}${sign(at)} ${stop(at + 1)}`).join('');
    const [first, last] = [hops[0], hops.at(-1)];
    const removed = [...new Set(finding.eliminations.map(digitOf))].join('/');
    const chain = isLoop
      ? `Continuous Nice Loop: ${removed} ${own[last].digit}${sign(last)} ${body} ${sign(first)}${own[first].digit}`
      : `AIC: ${removed} ${own[0].digit}- ${body} -${own.at(-1).digit}`;
    return `${chain} => ${conclusions('C<>D')}`;
  };

  const at = hops[seed % Math.max(1, hops.length - 1)];
  const near = nodes[at].cells.find((cell) => board.has(cell, nodes[at].digit));
  const far = layout.allCells
    .cells()
    .find((cell) => !sees(layout, cell, near) && !nodes.some(({ cells }) => cells.includes(cell)));
  const moved = nodes.map((node, index) =>
    node.place === nodes[at + 1]?.place && index > at && index <= at + 2
      ? { ...node, place: layout.nameOf[far], cells: [far] }
      : node,
  );
  const isNice = hops.every((hop) => nodes[hop].digit === nodes[(hop + 1) % nodes.length].digit) && hops.length > 1;
  return [
    { text: eureka(nodes) },
    ...(at + 1 < nodes.length ? [{ text: eureka(moved), link: at + 1 }] : []),
    ...(isNice ? [{ text: hodoku(nodes) }, { text: hodoku(moved), link: hops.indexOf(at) + 1 }] : []),
  ];
}

export function styleFault(step: Step, { text, link }: Copy): string | undefined {
  const refusal = refusalOf(step.board, text);
  if (link) return refusal?.details?.link === link ? undefined : `${text}, link ${link}: ${refusal?.message}`;
  if (refusal) return `${text}: ${refusal.message}`;
  return doesAsMuch(step, checkChain(positionAt(step.board), text).step) ? undefined : `${text}: does less`;
}
