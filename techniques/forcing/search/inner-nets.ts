import { type Branch, type Inference, inOrder } from '../../../src/step/inference.ts';
import type { Stage } from '../../../src/step/picture.ts';
import type { Telling } from '../../../src/step/telling.ts';

/** A mark and not spaces, which a view that wraps words would drop. */
const INSET = '> ';

/**
 * Sets the inner nets of a telling apart. Their lines are marked. In the walk each is a branch of its own that starts
 * from what the outer net has shown, and the picture of the whole step keeps to the outer net.
 * `closings` gives the line that closes each inner supposition.
 */
export function setApart(telling: Telling, branch: Branch, closings: ReadonlyMap<Inference, Inference>): Telling {
  if (closings.size === 0) return telling;
  const told = inOrder(branch).filter((item) => item.reason.kind !== 'excluded' || branch.ends.includes(item));
  const lines: string[] = [];
  const walk: Stage[] = [];
  const outer: Stage[] = [];
  let awaited: Inference | undefined;
  let number = 0;
  for (const [at, stage] of telling.picture.walk.entries()) {
    const opens = closings.has(told[at]);
    const closes = awaited !== undefined && awaited === told[at];
    if (opens || closes) {
      awaited = closings.get(told[at]);
      number++;
    }
    const text = (awaited ? INSET : '') + (opens ? stage.text.replace('Suppose', 'Suppose also that') : stage.text);
    const own = closes ? { ...stage, off: told[at].candidates, links: [] } : stage;
    walk.push({ ...(opens || closes ? merged([...outer, own]) : own), branch: number, text });
    lines.push(text);
    if (!awaited) outer.push(own);
  }
  const { on, off, links } = merged(outer);
  const parts = telling.picture.parts.map((part) => ({ ...part, candidates: part.role === 'on' ? on : off }));
  return { lines, picture: { parts, links, walk } };
}

function merged(stages: readonly Stage[]): Pick<Stage, 'on' | 'off' | 'links'> {
  return {
    on: stages.flatMap(({ on }) => on),
    off: stages.flatMap(({ off }) => off),
    links: stages.flatMap(({ links }) => links),
  };
}
