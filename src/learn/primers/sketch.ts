import { type Candidate, candidate } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Hatch, Link, Part, Role } from '../../step/picture.ts';

function namesOf(text: string, form: RegExp): string[] {
  return text.split(' ').filter((name) => form.test(name));
}

/** The candidates named in a text, each written as `5r1c2`. */
export function candidatesNamed(grid: Grid, text: string): Candidate[] {
  const { nameOf } = layoutOf(grid.rules);
  return namesOf(text, /^\dr\dc\d$/).map((name) => candidate(nameOf.indexOf(name.slice(1)), Number(name[0])));
}

/** A part of a picture from names set apart by spaces: houses (`r1`), cells (`r1c2`) and candidates (`5r1c2`). */
export function sketch(grid: Grid, role: Role, label: string, text: string): Part {
  const { nameOf, houses } = layoutOf(grid.rules);
  return {
    role,
    label,
    houses: namesOf(text, /^[rcbd]\d$/).map((name) => houses.findIndex(({ id }) => id === name)),
    cells: namesOf(text, /^r\dc\d$/).map((name) => nameOf.indexOf(name)),
    candidates: candidatesNamed(grid, text),
  };
}

/** A line of cross-hatching from one named cell through others. */
export function hatch(grid: Grid, from: string, through: string): Hatch {
  const { nameOf } = layoutOf(grid.rules);
  return { from: nameOf.indexOf(from), cells: through.split(' ').map((name) => nameOf.indexOf(name)) };
}

/** Links from each named candidate to the next, strong and weak in turn. */
export function linked(grid: Grid, text: string, isFirstStrong = true): Link[] {
  const nodes = candidatesNamed(grid, text);
  return nodes.slice(1).map((to, at) => ({ from: [nodes[at]], to: [to], strong: (at % 2 === 0) === isFirstStrong }));
}
