import { explain } from '../../step/explained.ts';
import { allLines, leadOf } from '../../step/explanation.ts';
import { isNotated, isSingleStep, type Step } from '../../step/technique.ts';
import { hanging, style } from './style.ts';

/** A step as a heading with its notation, and its explanation below. `number` is already padded. */
export function stepText(step: Step, number = ''): string {
  const { heading, notation, words } = partsOf(step, number);
  return `${heading}  ${style.cyan(notation)}\n${words}`;
}

/** The same for someone who may not read notation, which comes last, and only with the harder techniques. */
export function wordsFirst(step: Step, number = ''): string {
  const { heading, notation, words, indent } = partsOf(step, number);
  return [heading, words, ...(isNotated(step.technique.level) ? [indent + style.cyan(notation)] : [])].join('\n');
}

function partsOf(step: Step, number: string): Record<'heading' | 'notation' | 'words' | 'indent', string> {
  const { title, notation, words, rating } = explain(step);
  const lead = number && `${number}  `;
  const indent = ' '.repeat(lead.length);
  const name = isSingleStep(step.technique) ? style.bold(title) : style.bold.magenta(title);
  const rated = rating === undefined ? '' : ` [${(rating / 10).toFixed(1)}]`;
  const lines = allLines(words).map((line) => hanging(indent + leadOf(line), line.text));
  return { heading: `${lead}${name}${rated}`, notation, words: lines.join('\n'), indent };
}

export function numberedSteps(steps: readonly Step[], text: typeof stepText = stepText): string {
  const width = String(steps.length).length;
  return steps.map((step, index) => text(step, String(index + 1).padStart(width))).join('\n');
}
