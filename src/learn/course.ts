import { CATALOGUE } from '../catalogue.ts';
import { otherNamesOf } from '../solver/names.ts';
import type { Technique } from '../step/technique.ts';
import {
  CHAPTER_PLANS,
  type Chapter,
  type ChapterPlan,
  KILLER,
  puzzleIdOf,
  RARE,
  SHAPES,
  type Topic,
} from './chapters.ts';
import type { Primer } from './example.ts';
import { links } from './primers/links.ts';
import { fullMarks, scanning, snyder } from './primers/method.ts';
import { candidates, notation, rules } from './primers/opening.ts';
import { killerRules, variantRules } from './primers/variants.ts';

/** What a lesson is about. */
export type Subject = Technique | Primer;

export const PRIMERS: readonly Primer[] = [
  rules,
  notation,
  scanning,
  candidates,
  snyder,
  fullMarks,
  links,
  variantRules,
  killerRules,
];

function planTaking(name: string): ChapterPlan | undefined {
  return CHAPTER_PLANS.find(({ takes }) => takes.includes(name));
}

function planOf({ id, family, optional, needs = [] }: Technique): ChapterPlan {
  if (needs.includes('cages')) return KILLER;
  if (needs.includes('regions') || needs.includes('variant')) return SHAPES;
  return optional ? RARE : (planTaking(id) ?? planTaking(family) ?? RARE);
}

function groundsOf({ lesson }: Technique): Technique[] {
  return CATALOGUE.filter(({ id }) => lesson.buildsOn.includes(id));
}

const chapterIndexes = new Map<Technique, number>();

/** A technique waits for the last chapter that it builds on. */
function chapterIndex(technique: Technique): number {
  const index =
    chapterIndexes.get(technique) ??
    Math.max(CHAPTER_PLANS.indexOf(planOf(technique)), ...groundsOf(technique).map(chapterIndex));
  chapterIndexes.set(technique, index);
  return index;
}

/** The techniques that a chapter teaches, in the solver's order. */
export function techniquesOf(plan: ChapterPlan): Technique[] {
  return CATALOGUE.filter((technique) => CHAPTER_PLANS[chapterIndex(technique)] === plan);
}

/** The plan's order and then the solver's, except that each technique follows what it builds on. */
function teachingOrder(plan: ChapterPlan): Subject[] {
  const subjects = [...PRIMERS.filter(({ id }) => plan.takes.includes(id)), ...techniquesOf(plan)];
  const rank = (subject: Subject): number =>
    [...plan.takes, subject.id].findIndex(
      (name) => name === subject.id || ('family' in subject && name === subject.family),
    );
  const ordered = new Set<Subject>();
  const visit = (subject: Subject): void => {
    if (ordered.has(subject) || !subjects.includes(subject)) return;
    if ('lesson' in subject) groundsOf(subject).forEach(visit);
    ordered.add(subject);
  };
  subjects.toSorted((a, b) => rank(a) - rank(b)).forEach(visit);
  return [...ordered];
}

/** The techniques that have drills. */
export const DRILLED: readonly Technique[] = CATALOGUE.filter(({ guesses }) => !guesses);

export function topicOf(subject: Subject): Topic {
  const { id, name } = subject;
  const { gist, buildsOn } = 'lesson' in subject ? subject.lesson : subject;
  const topic = { id, name, gist, buildsOn, otherNames: [], hasDrills: false };
  if (!('lesson' in subject)) return topic;
  return { ...topic, otherNames: otherNamesOf(subject), level: subject.level, hasDrills: DRILLED.includes(subject) };
}

function puzzleTopic(plan: ChapterPlan): Topic {
  const limit = plan === RARE ? 'unless you turn to forcing chains' : 'and nothing that comes later';
  const gist = `A whole puzzle that needs what this chapter teaches, ${limit}. Hints keep to the lessons so far.`;
  const name = `Puzzle: ${plan.title}`;
  return { id: puzzleIdOf(plan), name, gist, otherNames: [], buildsOn: [], hasDrills: false, isPuzzle: true };
}

/** Every lesson of the catalogue, in chapters, each after those that it builds on. */
export function course(): Chapter[] {
  return CHAPTER_PLANS.map((plan, index) => {
    const { id, title, track } = plan;
    const heading = { main: `${index + 1}. ${title}`, rare: `Optional: ${title}`, variants: `Variants: ${title}` }[
      track
    ];
    return { id, title, heading, track, topics: [...teachingOrder(plan).map(topicOf), puzzleTopic(plan)] };
  });
}
