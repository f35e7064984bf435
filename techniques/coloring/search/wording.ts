import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { noteDigits, notePacked } from '../../../src/step/notation.ts';
import { type Link, type Part, type Picture, SET_ROLES } from '../../../src/step/picture.ts';
import type { HouseTruth } from '../../../src/step/proof/truth.ts';
import { gathered, sayCells, sayList, saySeeing } from '../../../src/step/wording.ts';
import type { Cluster } from './clusters.ts';
import { type Coloring, neededClusters } from './coloring.ts';

/** Colours go by letter, so that the words hold on any screen. */
const LETTERS = ['A', 'B', 'C', 'D'];

/** Puts a colouring into words, notation and a picture, showing only the links that it needs. */
export class Palette {
  readonly clusters: readonly Cluster[];
  private readonly layout: Layout;
  private readonly coloring: Coloring;
  private readonly colours: readonly (readonly Candidate[])[];

  constructor(layout: Layout, coloring: Coloring) {
    this.layout = layout;
    this.coloring = coloring;
    this.clusters = neededClusters(coloring);
    this.colours = this.clusters.flatMap(({ colours }) => colours);
  }

  /** The digit of a colouring that has only one. */
  get digit(): number {
    return digitOf(this.colours[0][0]);
  }

  letterOf(item: Candidate): string {
    return LETTERS[this.colours.findIndex((colour) => colour.includes(item))];
  }

  /** "r1c2 (A)" */
  sayCell(item: Candidate): string {
    return `${this.layout.nameOf[cellOf(item)]} (${this.letterOf(item)})`;
  }

  /** The strong links of one cluster on a single digit, and the colours that they give. */
  sayCluster(index: number): string {
    const { ties, colours } = this.clusters[index];
    const houses = ties.map(({ a, b, house }) => `${house?.name} (${sayCells(this.layout, [a, b].map(cellOf), 'or')})`);
    const [first, second] = colours.map(
      (colour, at) => `${LETTERS[2 * index + at]} for ${sayCells(this.layout, colour.map(cellOf))}`,
    );
    return `just two places in ${ties.length > 1 ? 'each of ' : ''}${sayList(houses)}. Give ${ties.length === 1 ? 'the two' : 'the two of each pair'} opposite colours: ${first}; ${second}.`;
  }

  /** "r6c2 sees r1c2 (A) and r6c9 (B)", with the victims that see the same two put together. */
  saySightings(): string {
    const victimsBy = new Map<string, number[]>();
    for (const { item, by } of this.coloring.sightings) {
      const seen = sayList(by.map((other) => this.sayCell(other)));
      victimsBy.set(seen, [...(victimsBy.get(seen) ?? []), cellOf(item)]);
    }
    return [...victimsBy].map(([seen, cells]) => `${saySeeing(this.layout, cells)} ${seen}`).join('; ');
  }

  /** Why colour A is false, where it rules out every place for a digit in a house. */
  sayEmptiedHouse({ house, digit }: HouseTruth): string {
    const { layout } = this;
    const { sightings } = this.coloring;
    const places = sightings.map(({ item }) => cellOf(item));
    const losses = [...new Set(sightings.map(({ by }) => by[0]))].map((cause) => {
      const lost = sightings.filter(({ by }) => by[0] === cause).map(({ item }) => cellOf(item));
      const outcome = digitOf(cause) === digit ? `rule out ${sayCells(layout, lost)}` : 'fill that cell';
      return `the ${digitOf(cause)} in ${this.sayCell(cause)} would ${outcome}`;
    });
    return `But in ${house.name} the ${digit} can only go in ${sayCells(layout, places, 'or')}, and colour A would leave it no place: ${losses.join('; ')}. So colour A is the false one.`;
  }

  /** `A (5)r1c2,r5c7 / B (5)r1c7,r6c9` */
  notation(): string {
    const note = (colour: readonly Candidate[]): string =>
      gathered(colour)
        .map(({ digits, cells }) => `(${noteDigits(digits)})${notePacked(this.layout, cells)}`)
        .join(' ');
    return this.colours.map((colour, at) => `${LETTERS[at]} ${note(colour)}`).join(' / ');
  }

  picture(): Picture {
    const link = (a: Candidate, b: Candidate, strong: boolean): Link => ({ from: [a], to: [b], strong });
    const { clashes, sightings, emptied } = this.coloring;
    const parts = this.colours.map(
      (candidates, at): Part => ({
        role: SET_ROLES[at],
        label: `colour ${LETTERS[at]}`,
        sentence:
          at % 2 === 0
            ? `Start from ${digitOf(candidates[0])} in ${this.layout.nameOf[cellOf(candidates[0])]} and follow the strong links. Every second candidate gets colour ${LETTERS[at]}.`
            : `The candidates between them get colour ${LETTERS[at]}. Either all of ${LETTERS[at - 1]} are true, or all of ${LETTERS[at]}.`,
        candidates,
      }),
    );
    if (emptied?.kind === 'house') {
      const { house, digit } = emptied;
      const sentence = `Colour A would leave ${house.name} with no place for ${digit}.`;
      parts.push({ role: 'cover', label: 'dead end', sentence, houses: [house.index] });
    }
    return {
      parts,
      links: [
        ...this.clusters.flatMap(({ ties }) => ties.map(({ a, b }) => link(a, b, true))),
        ...clashes.map(([a, b]) => link(a, b, false)),
        ...sightings.flatMap(({ item, by }) => by.map((other) => link(other, item, false))),
      ],
    };
  }
}
