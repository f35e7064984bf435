import type { Level } from '../step/technique.ts';

/** A lesson as the course lists it. */
export interface Topic {
  readonly id: string;
  readonly name: string;
  readonly idea: string;
  readonly buildsOn: readonly string[];
  /** Only a technique has one. */
  readonly level?: Level;
  readonly hasDrills: boolean;
}

/** The main path leads from the rules to forcing nets, and rests on nothing in the other two. */
export type Track = 'main' | 'rare' | 'variants';

export interface Chapter {
  readonly title: string;
  readonly track: Track;
  readonly topics: readonly Topic[];
}

/** The chapters of the main path are numbered, and the others are set apart. */
export function chapterHeading({ title, track }: Chapter, index: number): string {
  return { main: `${index + 1}. ${title}`, rare: `Optional: ${title}`, variants: `Variants: ${title}` }[track];
}
