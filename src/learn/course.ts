import { CATALOGUE } from '../catalogue.ts';
import type { Technique } from '../step/technique.ts';
import type { Chapter, Topic, Track } from './outline.ts';
import { links } from './primers/links.ts';
import { candidates, notation, rules } from './primers/opening.ts';
import { killerRules, variantRules } from './primers/variants.ts';
import type { Primer } from './scene.ts';

interface Plan {
  readonly title: string;
  readonly track: Track;
  readonly primers?: readonly Primer[];
  /** The families and single techniques that it takes, in the order that it teaches them. */
  readonly takes?: readonly string[];
}

const RARE: Plan = { title: 'Rare patterns', track: 'rare' };
const SHAPES: Plan = { title: 'Diagonal and jigsaw', track: 'variants', primers: [variantRules] };
const KILLER: Plan = { title: 'Killer', track: 'variants', primers: [killerRules] };

const PLANS: readonly Plan[] = [
  { title: 'First steps', track: 'main', primers: [rules, notation, candidates], takes: ['singles'] },
  {
    title: 'Intersections and subsets',
    track: 'main',
    takes: ['intersections', 'naked-pair', 'hidden-pair', 'subsets'],
  },
  { title: 'Fish', track: 'main', takes: ['x-wing', 'swordfish', 'jellyfish'] },
  { title: 'Links and wings', track: 'main', primers: [links], takes: ['single-digit', 'wings'] },
  { title: 'Colouring and chains', track: 'main', takes: ['coloring', 'chains'] },
  { title: 'Uniqueness', track: 'main', takes: ['uniqueness'] },
  { title: 'Finned and Franken fish', track: 'main', takes: ['fish'] },
  { title: 'Almost locked sets', track: 'main', takes: ['als'] },
  { title: 'Forcing chains and nets', track: 'main', takes: ['forcing', 'search'] },
  RARE,
  SHAPES,
  KILLER,
];

export const PRIMERS: readonly Primer[] = PLANS.flatMap(({ primers = [] }) => primers);

function planOf({ id, family, optional, needs = [] }: Technique): Plan {
  if (needs.includes('cages')) return KILLER;
  if (needs.includes('regions') || needs.includes('variant')) return SHAPES;
  const taking = (name: string): Plan | undefined => PLANS.find(({ takes }) => takes?.includes(name));
  return optional ? RARE : (taking(id) ?? taking(family) ?? RARE);
}

function groundsOf({ lesson }: Technique): Technique[] {
  return CATALOGUE.filter(({ id }) => lesson.buildsOn.includes(id));
}

/** A technique waits for the last chapter that it builds on. */
function chapterIndex(technique: Technique): number {
  return Math.max(PLANS.indexOf(planOf(technique)), ...groundsOf(technique).map(chapterIndex));
}

/** The plan's order and then the solver's, except that each technique follows what it builds on. */
function teachingOrder(techniques: readonly Technique[], takes: readonly string[]): Technique[] {
  const rank = ({ id, family }: Technique): number =>
    [...takes, id].findIndex((name) => name === id || name === family);
  const ordered = new Set<Technique>();
  const visit = (technique: Technique): void => {
    if (ordered.has(technique) || !techniques.includes(technique)) return;
    groundsOf(technique).forEach(visit);
    ordered.add(technique);
  };
  techniques.toSorted((a, b) => rank(a) - rank(b)).forEach(visit);
  return [...ordered];
}

export function hasDrills(technique: Technique): boolean {
  return CATALOGUE.includes(technique) && !technique.guesses;
}

export function topicOf(subject: Technique | Primer): Topic {
  const { id, name } = subject;
  if ('scenes' in subject) return { id, name, idea: subject.idea, buildsOn: subject.buildsOn, hasDrills: false };
  const { idea, buildsOn } = subject.lesson;
  return { id, name, idea, buildsOn, level: subject.level, hasDrills: hasDrills(subject) };
}

/** Every lesson of the catalogue, in chapters, each after those that it builds on. */
export function course(): Chapter[] {
  const indexes = CATALOGUE.map(chapterIndex);
  return PLANS.map(({ title, track, primers = [], takes = [] }, index) => {
    const techniques = teachingOrder(
      CATALOGUE.filter((_, at) => indexes[at] === index),
      takes,
    );
    return { title, track, topics: [...primers, ...techniques].map(topicOf) };
  });
}
