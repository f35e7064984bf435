// The pages of a primer, written with names set apart by spaces: houses (`r1`), cells (`r1c2`) and candidates (`5r1c2`).
import examples from '../../../fixtures/examples.json' with { type: 'json' };
import { fromLibraryLine } from '../../formats/library-line.ts';
import { fromPuzzleObject } from '../../formats/puzzle-object.ts';
import { type Candidate, candidate } from '../../grid/candidate.ts';
import { type Digits, digitSet, digitsOf, hasDigit } from '../../grid/digits.ts';
import { applyEffects, type Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Role } from '../../step/picture.ts';
import type { Scene } from '../example.ts';

interface Sketch extends Pick<Scene, 'paragraphs' | 'digit'> {
  readonly position?: string;
  /** Digits that have been written in since the primer began. */
  readonly entries?: string;
  /** Shows pencil marks: in every cell, or in the named houses. A page that highlights a digit has them all. */
  readonly marks?: true | string;
  /** The digits whose Snyder marks show. */
  readonly snyder?: readonly number[];
  readonly parts?: Partial<Record<Role, readonly [label: string, names: string]>>;
  /** From a filled cell to the cells that it rules its digit out of. */
  readonly hatching?: Readonly<Record<string, string>>;
  /** Candidates with `=` for each strong link between them, and `-` for each weak one. */
  readonly chain?: string;
  readonly placed?: string;
  readonly removed?: string;
}

/** For each cell, those of these digits that have just two places in its box. */
function snyderMarks({ rules, candidates }: Grid, digits: readonly number[]): Digits[] {
  const placesOf = (cell: number, digit: number): number[] =>
    layoutOf(rules).boxOf[cell]?.cells.filter((other) => hasDigit(candidates[other], digit)) ?? [];
  return candidates.map((own, cell) =>
    digitSet(digitsOf(own & digitSet(digits)).filter((digit) => placesOf(cell, digit).length === 2)),
  );
}

function sceneOf(title: string, { position = '', ...sketch }: Sketch): Scene {
  const example = examples.find(({ name }) => name === position);
  const start = example ? fromPuzzleObject(example.puzzle) : fromLibraryLine(position);
  const { entries, marks, snyder, parts = {}, hatching = {}, chain = '', placed, removed, ...text } = sketch;
  const { nameOf, houses, housesOf } = layoutOf(start.rules);
  const cellsIn = (names = ''): number[] => (names.match(/\br\dc\d/g) ?? []).map((name) => nameOf.indexOf(name));
  const housesIn = (names: string): number[] =>
    (names.match(/\b[rcbd]\d\b/g) ?? []).map((name) => houses.findIndex(({ id }) => id === name));
  const candidatesIn = (names = ''): Candidate[] =>
    (names.match(/\dr\dc\d/g) ?? []).map((name) => candidate(nameOf.indexOf(name.slice(1)), Number(name[0])));
  const grid = applyEffects(start, { placements: candidatesIn(entries), eliminations: [] });
  const nodes = candidatesIn(chain).map((node) => [node]);
  const signs = chain.match(/[=-]/g) ?? [];
  const isMarked = (cell: number): boolean =>
    typeof marks !== 'string' || housesOf[cell].some(({ index }) => housesIn(marks).includes(index));
  return {
    ...text,
    title,
    grid,
    hideMarks: !marks && !text.digit,
    pencilMarks: grid.candidates.map((digits, cell) => (isMarked(cell) ? digits : 0)),
    drawings: snyder && { snyder: snyderMarks(grid, snyder) },
    picture: {
      parts: Object.entries(parts).map(([role, [label, names]]) => ({
        role: role as Role,
        label,
        houses: housesIn(names),
        cells: cellsIn(names),
        candidates: candidatesIn(names),
      })),
      hatching: Object.entries(hatching).map(([from, cells]) => ({ from: cellsIn(from)[0], cells: cellsIn(cells) })),
      links: signs.map((sign, at) => ({ from: nodes[at], to: nodes[at + 1], strong: sign === '=' })),
    },
    effects: { placements: candidatesIn(placed), eliminations: candidatesIn(removed) },
  };
}

/** A primer's pages by their titles. A position is the name of an example, or a library line. */
export function sketched(position: string, sketches: Readonly<Record<string, Sketch>>): () => Scene[] {
  return () => Object.entries(sketches).map(([title, sketch]) => sceneOf(title, { position, ...sketch }));
}
