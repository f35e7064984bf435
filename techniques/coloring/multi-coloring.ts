// If a colour of one cluster sees a colour of another, they are not both true, so one of their opposites is. A colour
// that sees both colours of another cluster is false.
import type { Board } from '../../src/grid/board.ts';
import type { Candidate } from '../../src/grid/candidate.ts';
import type { Layout } from '../../src/grid/layout.ts';
import { perDigit } from '../../src/grid/memo.ts';
import type { Description, Finding, Technique } from '../../src/step/technique.ts';
import { onDoomedDigits } from '../shared/templates.ts';
import { bothWays, type Cluster, clustersOn, excluders, firstClash, holds, nearest } from './search/clusters.ts';
import { type Coloring, proveColoring, type Sighting, targetsOn, trap, wrap } from './search/coloring.ts';
import { Palette } from './search/wording.ts';

/** The step in which the first colour of `one` sees both colours of `other`. */
function wrapAcross(layout: Layout, one: Cluster, other: Cluster): Finding<Coloring>[] {
  const first = firstClash(layout, one.colours[0], other.colours[0]);
  const second = first && firstClash(layout, one.colours[0], other.colours[1]);
  // One cell that sees both colours is a plain trap.
  return first && second && first[0] !== second[0] ? [wrap([one, other], [first, second])] : [];
}

/** The step in which the first colours of the two clusters see each other, and their second colours trap. */
function trapAcross(layout: Layout, one: Cluster, other: Cluster, targets: readonly Candidate[]): Finding<Coloring>[] {
  const clash = firstClash(layout, one.colours[0], other.colours[0]);
  if (!clash) return [];
  const sightings: Sighting[] = [];
  for (const item of targets) {
    const here = excluders(layout, one.colours[1], item);
    if (here.length === 0 || holds(one, item) || holds(other, item)) continue;
    const there = excluders(layout, other.colours[1], item);
    if (there.length === 0) continue;
    sightings.push({ item, by: [nearest(one, here, [clash[0]])[0], nearest(other, there, [clash[1]])[0]] });
  }
  return sightings.length > 0 ? [trap([one, other], [clash], sightings)] : [];
}

const coloringsOn = perDigit((board, digit): Finding<Coloring>[] => {
  const { layout } = board;
  const targets = targetsOn(board, digit);
  const clusters = clustersOn(board, digit).map(bothWays);
  const findings: Finding<Coloring>[] = [];
  for (const [at, turns] of clusters.entries()) {
    for (const others of clusters.slice(0, at)) {
      for (const one of turns) findings.push(...wrapAcross(layout, one, others[0]));
      for (const other of others) findings.push(...wrapAcross(layout, other, turns[0]));
      for (const one of turns) for (const other of others) findings.push(...trapAcross(layout, one, other, targets));
    }
  }
  return findings;
});

function describe({ pattern }: Finding<Coloring>, { layout }: Board): Description {
  const palette = new Palette(layout, pattern);
  const { digit } = palette;
  const clashes = pattern.clashes.map(([a, b]) => `${palette.sayCell(a)} sees ${palette.sayCell(b)}`).join(' and ');
  const outcome =
    pattern.rule === 'wrap'
      ? `But ${clashes}, so if A were true, neither C nor D could be. Colour A is false.`
      : `Since ${clashes}, A and C are not both true, so B or D is. A cell that sees both B and D sees a true ${digit}: ${palette.saySightings()}.`;
  return {
    title: `Multi-Coloring on ${digit}`,
    notation: palette.notation(),
    reasoning:
      `The ${digit} has ${palette.sayCluster(0)}\nIn a second cluster it has ${palette.sayCluster(1)}\n` +
      `In each cluster, one colour is all true and the other all false. ${outcome}`,
    picture: palette.picture(),
  };
}

export const multiColoring: Technique<Coloring> = {
  id: 'multi-coloring',
  name: 'Multi-Coloring',
  family: 'coloring',
  level: 'hard',
  score: 200,
  lesson: {
    buildsOn: ['simple-coloring'],
    otherNames: ['Multi-Colouring', 'Multi Colors', 'Color Wing'],
    gist: "Colour a digit's either-or cells in two separate patches. If a colour of each cannot both be right, one of their opposites is.",
    idea: 'Colour two separate clusters of one digit, the first with A and B, the second with C and D. If an A cell sees a C cell, the digit is removed from every cell that sees both a B and a D. If A cells see both a C and a D, the digit is removed from all of A.',
    why: 'Colours that see each other cannot both be true. If A or C is false, then B or D is true, and rules out what sees both. And since one of C and D is true, a colour that sees both is false.',
    spot: 'When one cluster gives nothing, keep its colours and start a second with two new ones. Look for a house that holds a colour from each, then turn to the two opposite colours.',
    mistake:
      'Removing what sees the two colours that touch. Both of those may be false; it is their opposites of which one is true.',
  },
  find: (board) => onDoomedDigits(board, coloringsOn),
  prove: proveColoring,
  describe,
};
