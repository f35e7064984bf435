import { otherNamesOf, plainName } from '../../solver/names.ts';
import type { Level, Technique } from '../../step/technique.ts';
import type { TechniqueSettings } from '../../system/settings.ts';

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
  const otherNames = [family, ...otherNamesOf(technique)];
  return { id, name, level, gist: lesson.gist, otherNames, place, optional, isOn };
}

/** Whether some text is part of one of its names, however it is spelt. */
export function isCalled({ name, otherNames }: Pick<TechniqueCard, 'name' | 'otherNames'>, text: string): boolean {
  const wanted = plainName(text);
  return wanted !== '' && [name, ...otherNames].some((each) => plainName(each).includes(wanted));
}

/** The settings that give a list of techniques, as its differences from the catalogue. */
export function settingsFor(list: readonly TechniqueCard[]): TechniqueSettings | undefined {
  const ids = (cards: readonly TechniqueCard[]): string[] | undefined =>
    cards.length > 0 ? cards.map(({ id }) => id) : undefined;
  const on = ids(list.filter(({ isOn, optional }) => isOn && optional));
  const off = ids(list.filter(({ isOn, optional }) => !isOn && !optional));
  const order = list.every(({ place }, at) => place === at) ? undefined : ids(list);
  return on || off || order ? { on, off, order } : undefined;
}

export function asInCatalogue(list: readonly TechniqueCard[]): TechniqueCard[] {
  return list.map((card) => ({ ...card, isOn: !card.optional })).sort((a, b) => a.place - b.place);
}
