import type { Offer } from '../../solver/offers.ts';
import { explain } from '../../step/explained.ts';
import { NO_ROUTE, noteSize, noteUnlocks, sayRoute } from '../../step/prospect.ts';
import { counted } from '../../step/wording.ts';
import { numberedSteps, stepText, wordsFirst } from './steps.ts';
import { style, wrapped } from './style.ts';

/** How much a hint gives away: the technique, where to look, or all of it. */
export type HintLevel = '1' | '2' | '3';

const MORE = { 1: '--level 2 says where to look.', 2: '--level 3 gives the whole step.' };

/** The way to the next digit. Its early stages speak only of the first step. */
export function routeText(route: readonly Offer[], level: HintLevel): string {
  const steps = route.map(({ step }) => step);
  const { step: last, unlocks } = route[route.length - 1];
  const outlook = wrapped(last.finding.placements.length > 0 ? sayRoute(steps.length, unlocks) : NO_ROUTE);
  if (level === '3') return `${steps.length > 1 ? numberedSteps(steps, wordsFirst) : wordsFirst(last)}\n\n${outlook}`;
  const { name, lesson } = steps[0].technique;
  const where = level === '2' ? [wrapped(explain(steps[0]).where)] : [];
  return [style.bold(name), wrapped(lesson.gist), ...where, outlook, style.dim(MORE[level])].join('\n');
}

/** The open steps. They are numbered for `--step`, from `first` on. */
export function listText(offers: readonly Offer[], level: HintLevel, brief: boolean, first = 1): string {
  if (level !== '3') return byTechnique(offers, level);
  const width = String(offers.length - 1 + first).length;
  const number = (index: number): string => String(index + first).padStart(width);
  if (brief) return table(offers, number);
  const remark = (offer: Offer): string =>
    style.dim(`${' '.repeat(width + 2)}${[noteSize(offer), noteUnlocks(offer.unlocks)].filter(Boolean).join(', ')}`);
  return offers.map((offer, index) => `${stepText(offer.step, number(index))}\n${remark(offer)}`).join('\n\n');
}

function table(offers: readonly Offer[], number: (index: number) => string): string {
  const rows = offers.map((offer) => {
    const { title, notation } = explain(offer.step);
    return { size: noteSize(offer), unlocks: noteUnlocks(offer.unlocks), title, notation };
  });
  const [sizes, unlockings] = (['size', 'unlocks'] as const).map((key) =>
    Math.max(...rows.map((row) => row[key].length)),
  );
  const line = ({ size, unlocks, title, notation }: (typeof rows)[number], index: number): string =>
    `${number(index)}  ${size.padStart(sizes)}  ${unlocks.padEnd(unlockings)}  ${style.bold(title)}  ${style.cyan(notation)}`;
  return rows.map(line).join('\n');
}

function byTechnique(offers: readonly Offer[], level: '1' | '2'): string {
  const steps = offers.map(({ step }) => step);
  const lines = [...new Set(steps.map(({ technique }) => technique))].flatMap((technique) => {
    const own = steps.filter((step) => step.technique === technique);
    const places = level === '2' ? [...new Set(own.map((step) => explain(step).where))] : [];
    return [
      `${style.bold(technique.name)} (${counted(own.length, 'step')})`,
      ...places.map((where) => wrapped(where, '  ')),
    ];
  });
  return [...lines, style.dim(MORE[level])].join('\n');
}
