import { describe, expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { coreOf, narrowest } from '../../src/solver/naming.ts';
import { offersAt } from '../../src/solver/offers.ts';
import { stepsOf } from '../../src/solver/pipeline.ts';
import { Position } from '../../src/solver/position.ts';
import { named } from '../../src/solver/selection.ts';
import { Budget } from '../../src/step/budget.ts';
import { explain, proofOf } from '../../src/step/explained.ts';
import { arranged } from '../../src/step/prospect.ts';
import { audit } from '../support/audit.ts';
import { heavilyNamed } from '../support/paths.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';
import { textFaults } from '../support/text-audit.ts';

const SKYSCRAPER = '.7.1.639..31.4968..6983.1.291.3..8..387.945.1.54.819.31....273.....7321.723918456';
const open = (puzzle, techniques = DEFAULT_PIPELINE) => Position.open(gridOf(puzzle), techniques);
const stepsBy = ({ board }, id) => [...stepsOf(board, named(DEFAULT_PIPELINE, id)[0], new Budget())];
const titles = (steps) => steps.map((step) => explain(step).title);

describe('the narrowest name', () => {
  const stalls = [PUZZLES.xWing, PUZZLES.chain, PUZZLES.groupedChain].map((puzzle) => open(puzzle).afterBasics());

  it.each(['aic', 'als-xy-wing', 'als-chain', 'forcing-chain'])('is given to the plain chains of %s', (id) => {
    const renamed = stalls.flatMap((position) => {
      const solution = position.solve('standard').end.values();
      const steps = heavilyNamed(stepsBy(position, id)).map((step) => coreOf(step, position.repertoire, 'singles'));
      expect(steps.flatMap((step) => [audit(step, solution) ?? [], textFaults(step)].flat())).toEqual([]);
      return steps;
    });
    expect(renamed).not.toEqual([]);
    expect(titles(heavilyNamed(renamed))).toEqual([]);
  });

  it('loses no removal, and takes no other truth', () => {
    const [position] = stalls;
    for (const step of stepsBy(position, 'forcing-chain')) {
      const narrow = narrowest(step, position.repertoire);
      const after = position.board.after(narrow.finding);
      expect(step.finding.eliminations.filter((item) => after.hasCandidate(item))).toEqual([]);
      expect(proofOf(narrow).length).toBeLessThanOrEqual(proofOf(step).length);
    }
  });

  it('is never that of a technique that is switched off', () => {
    const narrowestOf = (without) => {
      const techniques = DEFAULT_PIPELINE.filter(({ id }) => !without.includes(id));
      const position = open(SKYSCRAPER, techniques).afterBasics();
      const step = stepsBy(position, 'aic').find(({ finding }) => finding.eliminations.length === 2);
      return narrowest(step, position.repertoire).technique.id;
    };
    expect(narrowestOf([])).toBe('skyscraper');
    expect(narrowestOf(['skyscraper'])).toBe('turbot-fish');
  });

  it('is used in a list, on the paths and in a reason', () => {
    const [, position] = stalls;
    const listed = position.offers().offers.map(({ step }) => step);
    const walked = [...position.walk('easiest'), ...position.walk('shortest')];
    const reasons = position.why({ cell: position.board.values().indexOf(0) }).steps;
    expect(titles(heavilyNamed([...listed, ...walked, ...reasons]))).toEqual([]);
  });
});

it('among equal efforts takes the better-known pattern, and then the one that does more', () => {
  const position = open(SKYSCRAPER);
  const [hinted] = position.route('easiest').offers;
  const [listed] = arranged(position.offers().offers, { sort: 'effort', stte: true });
  for (const { step, removes } of [hinted, listed]) expect([step.technique.id, removes]).toEqual(['skyscraper', 2]);
});

describe('the variations of a net', () => {
  const start = open(PUZZLES.net);
  const stall = start.at(start.solve('standard').steps.find(({ technique }) => technique.isNet).board);
  const offers = [...offersAt(stall.board, stall.repertoire)];
  const most = (rows) => Math.max(...rows.map(({ unlocks }) => unlocks.digits));

  it('are folded, and the one that unlocks most stays', () => {
    const folded = arranged(offers, {});
    expect(folded.length).toBeLessThan(offers.length / 2);
    expect(most(folded)).toBe(most(offers));
  });

  it('are still found by their cells', () => {
    for (const { cells } of offers) expect(arranged(offers, { cell: cells[0] })).not.toEqual([]);
  });
});
