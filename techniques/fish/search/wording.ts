import type { Board } from '../../../src/grid/board.ts';
import { candidate, cellOf } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { noteCells, noteHouses } from '../../../src/step/notation.ts';
import { indexes, type Part } from '../../../src/step/picture.ts';
import type { Description, Finding } from '../../../src/step/technique.ts';
import { capitalised, sayCells, sayCount, sayHouses } from '../../../src/step/wording.ts';
import type { FinnedFish } from './finned.ts';

/** By size, from two. */
const SPECIES = ['X-Wing', 'Swordfish', 'Jellyfish', 'Squirmbag', 'Whale'];

export function speciesOf({ base }: FinnedFish): string {
  return SPECIES[base.length - 2];
}

/** `5 r2,r7 / c3,c8 fin r2c9` */
export function noteFish(layout: Layout, { digit, base, cover, fins }: FinnedFish): string {
  const finned = fins.length === 0 ? '' : ` ${fins.length === 1 ? 'fin' : 'fins'} ${noteCells(layout, fins)}`;
  return `${digit} ${noteHouses(base)} / ${noteHouses(cover)}${finned}`;
}

export function drawFish({ digit, base, cover, fins }: FinnedFish, board: Board): Part[] {
  const of = (cells: readonly number[]): number[] => cells.map((cell) => candidate(cell, digit));
  const body = new Set(base.flatMap((house) => board.cellsIn(house, digit)));
  const parts: Part[] = [
    {
      role: 'cover',
      label: 'cover',
      sentence: `${fins.length > 0 ? 'The rest of' : 'All'} those places lie in ${sayHouses(cover)}, the covers.`,
      houses: indexes(cover),
    },
    {
      role: 'pattern',
      label: 'base',
      sentence: `The base is ${sayHouses(base)}, whose places for ${digit} are marked.`,
      houses: indexes(base),
      candidates: of([...body]),
    },
  ];
  const sentence = `The ${fins.length > 1 ? 'fins' : 'fin'} ${sayCells(board.layout, fins)} ${fins.length > 1 ? 'spoil' : 'spoils'} the fish.`;
  return fins.length === 0 ? parts : [...parts, { role: 'fin', label: 'fin', sentence, candidates: of(fins) }];
}

/** Where the base houses can have the digit. */
export function sayBody(layout: Layout, { digit, base, cover, fins, endoFins }: FinnedFish): string {
  const finned = fins.length === 0 ? '' : `, or in the ${fins.length === 1 ? 'fin' : 'fins'} ${sayCells(layout, fins)}`;
  const body = `In ${sayHouses(base)} the ${digit} can only go in ${sayHouses(cover, 'or')}${finned}.`;
  if (endoFins.length === 0) return body;
  const counts = endoFins.length === 1 ? 'counts as a fin because it lies' : 'count as fins because each lies';
  return `${body} (${sayCells(layout, endoFins)} ${counts} in two of the base houses.)`;
}

/** The count that makes a fish work once its fins are false, as a clause. */
function sayUsedUp({ digit, base, cover, endoFins }: FinnedFish): string {
  const count = sayCount(base.length);
  const every = base.length === 2 ? 'both' : `all ${count}`;
  const [line, across] = [base[0].kind, cover[0].kind];
  if ([base, cover].every((side) => side.every(({ kind }) => kind === side[0].kind && /row|column/.test(kind)))) {
    return `the ${count} ${line}s must each use a different ${across}, so ${every} ${across}s get their ${digit} from these ${line}s`;
  }
  return (
    `these ${count} base houses need ${count} ${digit}s, as they share no ${endoFins.length > 0 ? 'other ' : ''}place for it. ` +
    `${capitalised(sayHouses(cover))} have room for just ${count}, and so for no other ${digit}`
  );
}

/** What sets a sashimi fish apart. */
export function sayThin({ digit, thin, fins }: FinnedFish, board: Board): string {
  if (!thin) return '';
  const left = board.cellsIn(thin, digit).filter((cell) => !fins.includes(cell));
  const rest = left.length === 0 ? 'no place' : `only ${sayCells(board.layout, left)}`;
  return `Fins aside, ${thin.name} has ${rest}, which makes this fish sashimi.`;
}

function sayCannibals({ pattern: { digit, base }, eliminations }: Finding<FinnedFish>, layout: Layout): string {
  const eaten = eliminations.map(cellOf).filter((cell) => base.some(({ set }) => set.has(cell)));
  if (eaten.length === 0) return '';
  return `Nor can ${sayCells(layout, eaten, 'or')} be one of these ${digit}s: it lies in two covers, and would leave too few for the rest.`;
}

export function describeFish(name: string, finding: Finding<FinnedFish>, board: Board, aside = ''): Description {
  const { layout } = board;
  const fish = finding.pattern;
  const { digit, fins } = fish;
  const [none, some, seen] =
    fins.length === 1 ? ['the fin is not', 'the fin is', 'the fin'] : ['no fin is', 'a fin is', 'every fin'];
  const victims = finding.eliminations.map(cellOf);
  const sentences = [
    sayBody(layout, fish),
    aside,
    fins.length === 0 ? `${capitalised(sayUsedUp(fish))}.` : `If ${none} ${digit}, ${sayUsedUp(fish)}.`,
    sayCannibals(finding, layout),
    fins.length > 0 &&
      `That rules out ${sayCells(layout, victims)}. If ${some} ${digit}, ${victims.length === 1 ? `${sayCells(layout, victims)} is ruled out again, because it sees` : 'the same cells are ruled out, because they see'} ${seen}.`,
  ];
  return {
    title: `${name} on ${digit}`,
    notation: noteFish(layout, fish),
    reasoning: sentences.filter(Boolean).join(' '),
    picture: { parts: drawFish(fish, board) },
  };
}
