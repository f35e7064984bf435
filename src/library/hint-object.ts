import type { Hints } from '../solver/hint.ts';
import type { Offer } from '../solver/offers.ts';
import { explain } from '../step/explained.ts';
import type { Unlocks } from '../step/prospect.ts';
import { type Detail, type StepObject, toStepObject } from './log-object.ts';

/** A step that is offered as a hint. */
export interface HintStepObject extends StepObject {
  /** Where to look, without the answer. */
  where: string;
  /** How hard it is to follow: about the number of truths in its proof. */
  effort: number;
  unlocks: Unlocks;
}

/** The answer of `hint --json`. */
export interface HintObject {
  /** The next step, if there is one; with `--all`, every open step. */
  steps: HintStepObject[];
  /** The steps up to and including the next placement. Where logic reaches none, the removals that are left. */
  route?: HintStepObject[];
  /** Some search was cut short, so there may be more, or an easier one. */
  truncated?: true;
}

export function toHintStepObject({ step, effort, unlocks }: Offer, detail?: Detail): HintStepObject {
  return { ...toStepObject(step, detail), where: explain(step).where, effort: Number(effort.toFixed(2)), unlocks };
}

export function toListObject({ offers, truncated }: Hints, detail?: Detail): HintObject {
  return { steps: offers.map((offer) => toHintStepObject(offer, detail)), ...(truncated && { truncated }) };
}

export function toRouteObject(route: Hints, detail?: Detail): HintObject {
  const list = toListObject(route, detail);
  return { ...list, steps: list.steps.slice(0, 1), route: list.steps };
}
