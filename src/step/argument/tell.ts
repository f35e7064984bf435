// The one teller: an Argument as words, a picture and notation.
import { cellsOf, type Effects } from '../../grid/candidate.ts';
import type { Layout } from '../../grid/layout.ts';
import { type Line, type Prose, paragraphsOf } from '../explanation.ts';
import type { Part } from '../picture.ts';
import type { Description } from '../technique.ts';
import { capitalised } from '../wording.ts';
import { type Argument, branchesOf, factsOf, type Options } from './argument.ts';
import { sayClaim, sayEmptied, saySplit, sayTrue } from './claims.ts';
import { type Detail, noteBranches, noteSplit } from './eureka.ts';
import { tellLines } from './lines.ts';
import { type Landmarks, sayOutcome, sayVictims, shownBy } from './outcomes.ts';

/** What a technique says for itself, where the usual sentences do not do. */
export interface Wording {
  readonly title: string;
  /** What the lines will show. */
  readonly plan?: Prose;
  /** What they come to, and why the victims go. */
  readonly closing?: Prose;
}

const INNER = 'Lines marked > hold only under a further supposition.';

export function tellArgument(layout: Layout, argument: Argument, effects: Effects, wording: Wording): Description {
  const { lines, walk, landmarks } = tellLines(layout, argument);
  const {
    title,
    plan = sayPlan(layout, argument),
    closing = sayClosing(layout, argument, effects, landmarks),
  } = wording;
  const facts = factsOf(argument);
  const remarks = new Set(facts.flatMap(({ remark }) => remark ?? []));
  const opening = [
    ...facts.map(({ statement }) => statement),
    ...remarks,
    plan,
    lines.some(({ depth }) => depth) ? INNER : '',
  ];
  const preface = facts.flatMap(({ notation }) => notation ?? []);
  const branches = (detail: Detail): string[] => noteBranches(layout, argument, detail);
  // The picture of the whole step keeps to the outermost supposition.
  const outer = walk.filter((_, at) => !lines[at].depth);
  const those = (side: 'on' | 'off'): number[] => [...new Set(outer.flatMap((stage) => stage[side]))];
  return {
    title,
    notation: [preface.join('; '), branches('brief').join(' || ')].filter(Boolean).join(': '),
    posted: postedLines(preface, noteSplit(layout, argument), branches('full')),
    opening: opening.flatMap(paragraphsOf),
    lines,
    reasoning: closing,
    picture: {
      parts: [
        ...facts.flatMap(({ parts }) => parts),
        ...drawFrame(layout, argument),
        { role: 'off', label: 'false', candidates: those('off') },
        { role: 'on', label: 'true', candidates: those('on') },
      ],
      links: outer.flatMap(({ links }) => links),
      walk,
    },
  };
}

function postedLines(facts: readonly string[], split: readonly string[], branches: readonly string[]): string[] {
  if (branches.length === 1) return [[facts.join('; '), branches[0]].filter(Boolean).join(': ')];
  const preface = [...facts, ...split].join('; ');
  return [...(preface ? [`${preface}:`] : []), ...branches.flatMap((line, at) => (at > 0 ? ['||', line] : [line]))];
}

function sayPlan(layout: Layout, argument: Argument): string {
  const starts = branchesOf(argument).map(({ start }) => start);
  if (argument.kind === 'cases') return `${saySplit(layout, argument.split, starts)} Take each case in turn.`;
  if (argument.kind === 'loop') return 'These links close into a loop, which can be filled in only two ways.';
  // A supposition that fails needs no plan: its first line says what is tried.
  if (shownBy(argument)) return '';
  return `This chain shows that ${sayTrue(layout, [...starts[0].candidates, ...argument.branch.ends[0].candidates])}.`;
}

function sayClosing(
  layout: Layout,
  argument: Argument,
  { eliminations }: Effects,
  landmarks: Landmarks,
): (string | Line)[] {
  const outcome = sayOutcome(layout, argument, landmarks);
  const victims = sayVictims(layout, argument, eliminations);
  return argument.kind === 'loop'
    ? [`${outcome} Both ways:`, ...victims]
    : [[outcome, ...victims.map(({ text }) => text)].join(' ')];
}

/** Where the suppositions are made, and where they fail. */
function drawFrame(layout: Layout, argument: Argument): Part[] {
  if (argument.kind === 'chain' || argument.kind === 'loop') return [];
  const starts = branchesOf(argument).map(({ start }) => start);
  const cells = cellsOf(starts.flatMap(({ candidates }) => candidates));
  const shade = (options: Options | undefined, label: string, say: (options: Options) => string): Part[] => {
    if (!options || options.kind === 'fact') return [];
    const place = options.kind === 'cell' ? { cells: [options.cell] } : { houses: [options.house.index] };
    return [{ role: 'cover', label, sentence: say(options), ...place }];
  };
  const supposed = `${capitalised(starts.map((start) => `suppose that ${sayClaim(layout, start)}`).join('; then '))}.`;
  return [
    ...(argument.kind === 'cases'
      ? shade(argument.split, 'cases', (split) => saySplit(layout, split, starts))
      : shade(argument.emptied, 'dead end', (emptied) => `The supposition will leave ${sayEmptied(layout, emptied)}.`)),
    { role: 'pivot', label: 'supposed', sentence: supposed, cells },
  ];
}
