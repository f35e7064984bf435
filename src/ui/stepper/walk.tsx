import { type ReactNode, useState } from 'react';
import { cellOf } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { isNet } from '../../step/marking.ts';
import type { Part, Stage } from '../../step/picture.ts';
import { Pager } from '../board/pager.tsx';
import type { BoardView } from '../board/view.ts';
import { Place } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';
import type { Theme } from '../theme.ts';
import { linesLit } from './step.ts';

interface WalkProps {
  /** The position before the step. */
  readonly grid: Grid;
  readonly step: ExplainedStep;
}

export const WALK_KEYS = [bind('close', 'Back to the step', 'back to the step'), bind('accept'), bind('walk')];

/** The stages of one branch, up to and with this one. */
function stagesSoFar(walk: readonly Stage[], at: number): Stage[] {
  return walk.slice(0, at + 1).filter(({ branch }) => branch === walk[at].branch);
}

/** What is taken as true and as false so far, with the cells of the latest link shaded. Past the last stage, the step. */
export function walkView(grid: Grid, step: ExplainedStep, at: number): BoardView {
  const { walk = [] } = step.picture;
  if (at >= walk.length) return { grid, picture: step.picture, effects: step };
  const stages = stagesSoFar(walk, at);
  const { on, off, links } = walk[at];
  const reached = (on.length > 0 ? on : (links.at(-1)?.to ?? off)).map(cellOf);
  const causes = links.flatMap(({ from }) => from.map(cellOf)).filter((cell) => !reached.includes(cell));
  // The links speak of the step's sets by name, so their cells stay shaded.
  const sets = step.picture.parts.filter(({ role }) => role.startsWith('set-'));
  const parts: Part[] = [
    ...sets.map((set) => ({ ...set, candidates: [] })),
    { role: 'off', label: 'false', candidates: stages.flatMap((stage) => stage.off) },
    { role: 'on', label: 'true', candidates: stages.flatMap((stage) => stage.on) },
    { role: 'cover', label: 'cause', cells: causes },
    { role: 'pivot', label: 'this link', cells: reached },
  ];
  // A chain keeps the links so far. A net's would be a tangle.
  const drawn = isNet(step.picture) ? links : stages.flatMap((stage) => stage.links);
  return { grid, picture: { parts, links: drawn } };
}

export function walkNote(theme: Theme, step: ExplainedStep, at: number): Note {
  const { walk = [] } = step.picture;
  const { opening, lines, closing, conclusion } = step.words;
  const { title, notation } = step;
  if (at >= walk.length) {
    const paragraphs = linesLit(theme, [...closing, { text: conclusion }]);
    return { title, corner: 'conclusion', paragraphs, formula: theme.muted(notation) };
  }
  const branches = [...new Set(walk.map(({ branch }) => branch))];
  const { branch } = walk[at];
  const earlier = [...opening, ...lines.slice(0, at).filter((_, index) => walk[index].branch === branch)];
  const latest = lines[at];
  return {
    title,
    corner: branches.length > 1 ? `case ${branches.indexOf(branch) + 1} of ${branches.length}` : undefined,
    paragraphs: [
      ...earlier.map((line) => ({ ...line, text: theme.muted(line.text) })),
      { ...latest, text: theme.strong(theme.lit(latest.text)) },
    ],
    showsEnd: true,
  };
}

/** A chain or net, one link at a time. */
export function Walk({ grid, step }: WalkProps): ReactNode {
  const { theme, back } = useShell();
  const [at, setAt] = useState(0);
  const { length } = step.picture.walk ?? [];
  const place = at < length ? `link ${at + 1} of ${length}` : 'conclusion';
  return (
    <Pager
      noun="link"
      at={at}
      last={length}
      onGo={setAt}
      title="Link by link"
      status={<Place fraction={at / length}>{place}</Place>}
      bindings={WALK_KEYS}
      actions={{ close: back, accept: back, walk: back }}
      view={walkView(grid, step, at)}
      note={walkNote(theme, step, at)}
    />
  );
}
