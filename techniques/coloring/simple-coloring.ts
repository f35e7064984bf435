// Strong links on one digit split a cluster into two colours, one all true and one all false. A colour with two cells
// that see each other is the false one, as is one that leaves a house no place. A cell that sees both colours sees the
// true one.
import type { Board } from '../../src/grid/board.ts';
import { cellOf } from '../../src/grid/candidate.ts';
import type { Layout } from '../../src/grid/layout.ts';
import { perDigit } from '../../src/grid/memo.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import type { Description, Finding, Technique } from '../../src/step/technique.ts';
import { sayShared } from '../shared/links/conjugate-pairs.ts';
import { onDoomedDigits } from '../shared/templates.ts';
import { bothWays, clustersOn } from './search/clusters.ts';
import {
  type Coloring,
  emptyingsBy,
  proveColoring,
  targetsOn,
  trap,
  trappedBy,
  wrapByEmptying,
  wrapsOf,
} from './search/coloring.ts';
import { Palette } from './search/wording.ts';

const coloringsOn = perDigit((board, digit): Finding<Coloring>[] => {
  const targets = targetsOn(board, digit);
  const findings: Finding<Coloring>[] = [];
  for (const cluster of clustersOn(board, digit)) {
    findings.push(...wrapsOf(board.layout, cluster));
    const sightings = trappedBy(board.layout, cluster, targets);
    if (sightings.length > 0) findings.push(trap([cluster], [], sightings));
  }
  return findings;
});

/** The colours that would leave a house with no place for the digit. */
const emptyingsOn = perDigit((board, digit): Finding<Coloring>[] => {
  const targets = targetsOn(board, digit);
  const truths = board.layout.houses.map((house) => houseTruth(house, digit));
  return clustersOn(board, digit)
    .flatMap(bothWays)
    .filter(({ colours: [colour] }) => colour.length > 1 && colour.every((item) => targets.includes(item)))
    .flatMap((cluster) =>
      emptyingsBy(board, cluster, truths)
        .sort((a, b) => a.sightings.length - b.sightings.length)
        .slice(0, 1)
        .map((emptying) => wrapByEmptying(cluster, emptying)),
    );
});

function sayOutcome(layout: Layout, { clashes: [clash], emptied }: Coloring, palette: Palette): string {
  if (emptied?.kind === 'house') return palette.sayEmptiedHouse(emptied);
  return clash
    ? `But ${palette.sayCell(clash[0])} and ${palette.sayCell(clash[1])} share ${sayShared(layout, cellOf(clash[0]), cellOf(clash[1]))}, so colour A is the false one.`
    : `A cell that sees both colours sees a true ${palette.digit} either way: ${palette.saySightings()}.`;
}

function describe({ pattern }: Finding<Coloring>, { layout }: Board): Description {
  const palette = new Palette(layout, pattern);
  const { digit } = palette;
  return {
    title: `Simple Coloring on ${digit} (${pattern.rule})`,
    notation: palette.notation(),
    reasoning: `The ${digit} has ${palette.sayCluster(0)}\nOne colour is ${digit} in all its cells, and the other in none. ${sayOutcome(layout, pattern, palette)}`,
    picture: palette.picture(),
  };
}

export const simpleColoring: Technique<Coloring> = {
  id: 'simple-coloring',
  name: 'Simple Coloring',
  family: 'coloring',
  level: 'hard',
  score: 150,
  lesson: {
    buildsOn: ['turbot-fish'],
    otherNames: ['Simple Colouring', 'Simple Colors', 'Singles Chains', 'Color Trap', 'Color Wrap'],
    gist: 'Where a digit fits just twice in a row, column or box, give the two cells opposite colours, and go on. One colour is right throughout.',
    idea: 'Pick a digit and one of its strong links, and give the two ends different colours. Carry on through every strong link that touches a coloured cell; the cells you reach are a cluster. An uncoloured cell that sees both colours loses the digit: a trap. If two cells of one colour see each other, that whole colour loses it: a wrap. So does a colour that sees every place for the digit in some house.',
    why: 'Exactly one end of a strong link is true, so true and false alternate through the cluster just as the colours do. One colour is all true and the other all false. A trapped cell sees the true one, whichever it is, and a colour that would put the digit twice in a house, or nowhere, cannot be true.',
    spot: 'Choose a digit with many houses that have just two places. Colour outwards until you run out of links. Then check each house for a repeated colour, and each uncoloured candidate for a view of both.',
    mistake:
      'Colouring through a house that has three or more places. There, one cell being false does not make another true.',
  },
  *find(board) {
    yield* onDoomedDigits(board, coloringsOn);
    yield* onDoomedDigits(board, emptyingsOn);
  },
  prove: proveColoring,
  describe,
};
