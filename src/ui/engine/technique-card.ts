import { otherNamesOf, plainName } from '../../solver/names.ts';
import type { Level, Technique } from '../../step/technique.ts';

/** A technique as plain data, for a screen to list and search. */
export interface TechniqueCard {
  readonly id: string;
  readonly name: string;
  readonly level: Level;
  readonly gist: string;
  /** Its family, and what other sites call it. */
  readonly otherNames: readonly string[];
  /** Where the catalogue has it, and whether it is off there. */
  readonly place: number;
  readonly optional: boolean;
  readonly isOn: boolean;
}

export function cardOf(technique: Technique, place: number, isOn: boolean): TechniqueCard {
  const { id, name, level, family, lesson, optional = false } = technique;
  return {
    id,
    name,
    level,
    gist: lesson.gist,
    otherNames: [family, ...otherNamesOf(technique)],
    place,
    optional,
    isOn,
  };
}

/** Whether some text is part of one of its names, however it is spelt. */
export function isCalled({ name, otherNames }: Pick<TechniqueCard, 'name' | 'otherNames'>, text: string): boolean {
  const wanted = plainName(text);
  return wanted !== '' && [name, ...otherNames].some((each) => plainName(each).includes(wanted));
}
