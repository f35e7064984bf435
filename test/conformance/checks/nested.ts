import { Board } from '../../../src/grid/board.ts';
import { cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import { examine } from '../../../src/solver/examine.ts';
import { nextStep } from '../../../src/solver/pipeline.ts';
import { Budget } from '../../../src/step/budget.ts';
import { nestedForcingChain } from '../../../techniques/explainer/nested-forcing-chain.ts';
import { NESTED } from '../../../techniques/explainer/search/levels.ts';
import { linksOf } from '../../../techniques/explainer/search/links.ts';
import { innerNodes, sizeOf } from '../../../techniques/explainer/search/listing.ts';
import { UNBOUNDED } from '../../../techniques/explainer/search/nets.ts';
import { baseOf, SeTrail } from '../../../techniques/explainer/search/trail.ts';
import { audit } from '../../support/audit.ts';
import { gridOf, type Reference, tally } from '../check.ts';
import { EXACT, paths, ratings, traceOf } from '../se-rows.ts';

/** 81 cells, each `+d` if it is solved and otherwise its candidates. */
function boardOf(position: string): Board {
  const cells = position.split(' ');
  const givens = cells.map((cell) => (cell.startsWith('+') ? Number(cell) : 0));
  const candidates = cells.map((cell, at) => (givens[at] ? 0 : digitSet([...cell].map(Number))));
  return Board.of(createGrid({ rules: gridOf('.'.repeat(81)).rules, givens, candidates }));
}

function branches(reference: Reference) {
  const all = reference
    .text('nested/nested-branches.txt')
    .split(/^branch\t/m)
    .slice(1)
    .map((text) => text.trim().split(/\r?\n/));
  const misses = all.flatMap(([header, ...theirs]) => {
    const [level, assumption, position] = header.split('\t');
    const links = linksOf(boardOf(position));
    const names = links.candidates.flatMap((item) =>
      ['<>', '='].map((sign) => `${links.board.layout.nameOf[cellOf(item)]}${sign}${digitOf(item)}`),
    );
    const trail = new SeTrail(names.length, links.options.length)
      .start(baseOf(links), names.indexOf(assumption), Budget.unlimited())
      .follow(NESTED[Number(level) - 2].propagation, UNBOUNDED);
    const line = (name: string, nodes: number[]) =>
      `${name}\t${nodes.map((node) => `${names[node]}:${sizeOf(trail, node)}+${innerNodes([{ trail, node }])}`).join(' ')}`;
    const known = [...trail.order.subarray(0, trail.length)];
    const having = (parity: number) => known.filter((node) => node % 2 === parity);
    const clash = trail.clash < 0 ? [] : [trail.clash | 1, trail.clash & ~1];
    const ours = [line('on', having(1)), line('off', having(0)), line('clash', clash)];
    const at = ours.findIndex((text, index) => text.trim() !== theirs[index].trim());
    return at < 0 ? [] : [`level ${level} from ${assumption}: ${ours[at]}, not ${theirs[at]}`];
  });
  return tally('nested: branches the same node for node', all.length, misses);
}

function* steps(reference: Reference) {
  const rows = reference.sample(reference.table('nested/nested-steps.tsv'), 40);
  const misses: string[] = [];
  const faults: string[] = [];
  for (const { puzzle, step: number, level, rating, kind, effect, n, position } of rows) {
    const step = nextStep(boardOf(position), [nestedForcingChain], new Budget());
    const pattern = step?.finding.pattern;
    const ours =
      step && `${NESTED.indexOf(pattern.kind.level) + 2} ${traceOf(step)} ${pattern.kind.net} ${pattern.nodes}`;
    const theirs = `${level} ${rating} ${effect} ${kind} ${n}`;
    if (ours !== theirs) misses.push(`${puzzle} step ${number}: ${ours}, not ${theirs}`);
    const fault = step && audit(step, examine(gridOf(puzzle)).solution);
    if (fault) faults.push(`${puzzle} ${fault}`);
  }
  yield tally('nested: steps with the same effect, kind and nodes', rows.length, misses, EXACT);
  yield tally('nested: those steps true and proved', rows.length, faults);
}

export default function* nested(reference: Reference) {
  yield branches(reference);
  yield* steps(reference);
  yield paths('nested', reference.text('nested/nested-traces.txt'));
  const computed = reference.table('nested/nested-ratings.tsv').filter(({ source }) => source.startsWith('computed'));
  const affordable = computed.filter(({ er }) => reference.full || Number(er) <= 10.4);
  yield* ratings('nested', reference.sample(affordable, 12));
}
