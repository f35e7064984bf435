import type { Hint as HintObject, HintStep as HintStepObject } from '../../types/step.d.ts';
import type { Offer } from '../solver/offers.ts';
import type { Hints } from '../solver/position.ts';
import { explain } from '../step/explained.ts';
import { type StepDetail, toStepObject } from './log-object.ts';

export type { HintObject, HintStepObject };

function toHintStepObject({ step, effort, unlocks }: Offer, detail?: StepDetail): HintStepObject {
  return { ...toStepObject(step, detail), where: explain(step).where, effort: Number(effort.toFixed(2)), unlocks };
}

export function toListObject({ offers, uniqueness, truncated }: Hints, detail?: StepDetail): HintObject {
  return {
    steps: offers.map((offer) => toHintStepObject(offer, detail)),
    ...(uniqueness.kind === 'multiple' && { multiple: true }),
    ...(truncated && { truncated }),
  };
}

export function toRouteObject(route: Hints, detail?: StepDetail): HintObject {
  const list = toListObject(route, detail);
  return { ...list, steps: list.steps.slice(0, 1), route: list.steps };
}
