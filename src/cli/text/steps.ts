import { explain } from '../../step/explained.ts';
import { isSingleStep, type Step } from '../../step/technique.ts';
import { style, wrapped } from './style.ts';

/** A step as a heading with its notation, and its explanation below. `number` is already padded. */
export function stepText(step: Step, number = ''): string {
  const { title, notation, explanation, rating } = explain(step);
  const lead = number && `${number}  `;
  const heading = isSingleStep(step.technique) ? style.bold(title) : style.bold.magenta(title);
  const rated = rating === undefined ? '' : ` [${(rating / 10).toFixed(1)}]`;
  return `${lead}${heading}${rated}  ${style.cyan(notation)}\n${wrapped(explanation, ' '.repeat(lead.length))}`;
}

export function numberedSteps(steps: readonly Step[]): string {
  const width = String(steps.length).length;
  return steps.map((step, index) => stepText(step, String(index + 1).padStart(width))).join('\n');
}
