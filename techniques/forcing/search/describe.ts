import type { Board } from '../../../src/grid/board.ts';
import { cellOf, digitOf } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { type Branch, inOrder, truthsOf } from '../../../src/step/inference.ts';
import { noteNode } from '../../../src/step/notation.ts';
import type { Link, Part } from '../../../src/step/picture.ts';
import type { Truth } from '../../../src/step/proof/truth.ts';
import type { Description, Finding } from '../../../src/step/technique.ts';
import { noteChain, noteClaim, sayClaim, type Telling, tell } from '../../../src/step/telling.ts';
import { counted, sayCells, sayCount, sayList } from '../../../src/step/wording.ts';
import { Inferences, sayEmptied } from './branches.ts';
import { type Choice, truthOf } from './choices.ts';
import { setApart } from './inner-nets.ts';
import type { Forcing, Net } from './net.ts';

type Style = 'chain' | 'net';

function inferencesOf(board: Board, net: Net): Inferences {
  const inferences = new Inferences(board, net);
  inferences.finish();
  return inferences;
}

export function proveForcing({ pattern: { cases, split } }: Finding<Forcing>, board: Board): Truth[] {
  const truths = truthsOf(cases.map((net) => inferencesOf(board, net)));
  if (split !== undefined) return [truthOf(board.layout, split), ...truths];
  return [...truths, truthOf(board.layout, cases[0].emptied as Choice)];
}

export function describeForcing(name: string, style: Style, finding: Finding<Forcing>, board: Board): Description {
  const { cases, split } = finding.pattern;
  return split === undefined
    ? describeContradiction(name, cases[0], board)
    : describeVerity(name, style, finding, split, board);
}

/** A line that uses part of what a pair removed would be drawn as a link from those candidates to themselves. */
function tellDrawn(layout: Layout, branches: readonly Branch[], style: Style): Telling {
  const { lines, picture } = tell(layout, branches, style);
  const joins = ({ from, to }: Link): boolean => !to.every((item) => from.includes(item));
  const walk = picture.walk.map((stage) => ({ ...stage, links: stage.links.filter(joins) }));
  return { lines, picture: { ...picture, links: picture.links.filter(joins), walk } };
}

function choicePart(layout: Layout, choice: Choice, label: string): Part {
  const truth = truthOf(layout, choice);
  return {
    role: 'cover',
    label,
    ...(truth.kind === 'cell' ? { cells: [truth.cell] } : { houses: [truth.house.index] }),
  };
}

function describeContradiction(name: string, net: Net, board: Board): Description {
  const { layout } = board;
  const emptied = net.emptied as Choice;
  const { ends, closings } = inferencesOf(board, net);
  const [start] = ends;
  const opposite = sayClaim(layout, { on: !start.on, candidates: start.candidates });
  const branch = { ends, outcome: `That leaves ${sayEmptied(layout, emptied)}, which is impossible. So ${opposite}.` };
  const { lines, picture } = setApart(tellDrawn(layout, [branch], 'net'), branch, closings);
  const truth = truthOf(layout, emptied);
  const deadEnd =
    truth.kind === 'cell' ? `${layout.nameOf[truth.cell]} empty` : `no ${truth.digit} in ${truth.house.id}`;
  const nested = closings.size > 0 ? `, ${closings.size} nested` : '';
  const inner =
    closings.size > 0 ? ' Lines marked > try a second supposition inside the first, and hold only until it fails.' : '';
  const opening = `This shows that ${opposite}, because the opposite would leave ${sayEmptied(layout, emptied)}.${inner}`;
  const supposed: Part = { role: 'pivot', label: 'supposed', cells: start.candidates.map(cellOf) };
  return {
    title: `${name} (contradiction)`,
    notation: `${noteClaim(layout, start)} -> ${deadEnd} (${counted(lines.length - 1, 'line')}${nested})`,
    reasoning: [opening, ...lines].join('\n'),
    picture: { ...picture, parts: [choicePart(layout, emptied, 'dead end'), supposed, ...picture.parts] },
  };
}

function describeVerity(
  name: string,
  style: Style,
  { placements, eliminations, pattern }: Finding<Forcing>,
  split: Choice,
  board: Board,
): Description {
  const { layout } = board;
  const truth = truthOf(layout, split);
  const options = pattern.cases.map(({ deductions }) => deductions[0].kept[0]);
  const conclusion = sayClaim(layout, { on: placements.length > 0, candidates: [...placements, ...eliminations] });
  const branches = pattern.cases.map((net): Branch => ({ ends: inferencesOf(board, net).ends }));
  const closing = `One of the ${sayCount(options.length)} cases is true, and in each of them ${conclusion}.`;
  const { lines, picture } = tellDrawn(
    layout,
    branches.with(-1, { ...branches[branches.length - 1], outcome: closing }),
    style,
  );
  const opening =
    truth.kind === 'cell'
      ? `${layout.nameOf[truth.cell]} must be ${sayList(options.map(digitOf), 'or')}.`
      : `In ${truth.house.name} the ${truth.digit} must go in ${sayCells(layout, options.map(cellOf), 'or')}.`;
  const notes = branches.map((branch) =>
    style === 'chain' ? noteChain(layout, inOrder(branch)) : noteNode(layout, branch.ends[0].candidates),
  );
  return {
    title: `${name} (${truth.kind} verity)`,
    notation: `${notes.join(' || ')}${style === 'net' ? ` (${counted(lines.length - 1, 'line')})` : ''}`,
    reasoning: [`${opening} Take each case in turn.`, ...lines].join('\n'),
    picture: {
      ...picture,
      parts: [
        choicePart(layout, split, 'cases'),
        ...picture.parts,
        { role: 'pivot', label: 'supposed', candidates: options },
      ],
    },
  };
}
