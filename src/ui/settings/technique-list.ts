import type { TechniqueSettings } from '../../system/settings.ts';
import type { TechniqueCard } from '../engine/technique-card.ts';

/** The settings that give a list of techniques, as its differences from the catalogue. */
export function settingsFor(list: readonly TechniqueCard[]): TechniqueSettings | undefined {
  const ids = (cards: readonly TechniqueCard[]): string[] | undefined =>
    cards.length > 0 ? cards.map(({ id }) => id) : undefined;
  const on = ids(list.filter(({ isOn, optional }) => isOn && optional));
  const off = ids(list.filter(({ isOn, optional }) => !isOn && !optional));
  const order = list.every(({ place }, at) => place === at) ? undefined : ids(list);
  return on || off || order ? { on, off, order } : undefined;
}

export function toggled(list: readonly TechniqueCard[], at: number): TechniqueCard[] {
  return list.with(at, { ...list[at], isOn: !list[at].isOn });
}

export function swapped(list: readonly TechniqueCard[], one: number, other: number): TechniqueCard[] {
  return list.with(one, list[other]).with(other, list[one]);
}

export function asInCatalogue(list: readonly TechniqueCard[]): TechniqueCard[] {
  return list.map((card) => ({ ...card, isOn: !card.optional })).sort((a, b) => a.place - b.place);
}
