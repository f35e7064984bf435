import { plainName } from '../solver/names.ts';
import type { Level } from '../step/technique.ts';

/** A lesson as the course lists it, or the puzzle that ends a chapter. */
export interface Topic {
  readonly id: string;
  readonly name: string;
  /** What it is about, in a sentence. */
  readonly gist: string;
  readonly otherNames: readonly string[];
  readonly buildsOn: readonly string[];
  /** Only a technique has one. */
  readonly level?: Level;
  readonly hasDrills: boolean;
  readonly isPuzzle?: true;
}

/** The main path leads from the rules to forcing nets, and rests on nothing in the other two. */
export type Track = 'main' | 'rare' | 'variants';

export interface Chapter {
  readonly id: string;
  readonly title: string;
  /** The title with its number, or with what sets it apart from the main path. */
  readonly heading: string;
  readonly track: Track;
  /** The last is its puzzle. */
  readonly topics: readonly Topic[];
}

/** The first lesson that goes by this name, here or elsewhere, or failing that has it within a name. */
export function topicCalled(topics: readonly Topic[], text: string): Topic | undefined {
  const wanted = plainName(text);
  const lessons = wanted ? topics.filter(({ isPuzzle }) => !isPuzzle) : [];
  const ours = ({ id, name }: Topic): string[] => [id, name].map(plainName);
  const others = ({ otherNames }: Topic): string[] => otherNames.map(plainName);
  const called = (fits: (name: string) => boolean): Topic | undefined =>
    lessons.find((topic) => ours(topic).some(fits)) ?? lessons.find((topic) => others(topic).some(fits));
  return called((name) => name === wanted) ?? called((name) => name.includes(wanted));
}
