import { cellOf } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { isNet } from '../../step/marking.ts';
import type { Part, Stage } from '../../step/picture.ts';
import type { BoardView } from '../board/view.ts';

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
