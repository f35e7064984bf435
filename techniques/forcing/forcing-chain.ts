// Each link of a chain follows from the one before. If the chains from a supposition rule out every option of a cell,
// or every place for a digit in a house, the supposition is false. Read backwards, the same chains lead from each of
// those options to one conclusion, and one of the options is true.
import type { Finding, Technique } from '../../src/step/technique.ts';
import { candidatesOf } from './search/choices.ts';
import { describeForcing, proveForcing } from './search/describe.ts';
import { failuresAmong, suppositionsOf, traceFailure } from './search/failures.ts';
import { contradictionOf, type Deduction, type Forcing, type Loss, type Net } from './search/net.ts';
import { Tracer } from './search/tracer.ts';
import { Rule, type Trail } from './search/trail.ts';

/** The deductions from one end of a net of chains back to its supposition. */
function pathFrom(net: Net, { by }: Loss): Deduction[] {
  const deduction = net.deductions.find(({ number }) => number === by) as Deduction;
  return deduction.losses.length === 0 ? [deduction] : [deduction, ...pathFrom(net, deduction.losses[0])];
}

/** The chain that ends in this loss, told from the other end: "A rules out B" is also "B rules out A". */
function reversed({ choices, start }: Trail, net: Net, end: Loss): Net {
  const path = pathFrom(net, end);
  const links = path.slice(0, -1).map(({ choices: [choice], kept: [placed] }, at): Deduction => {
    const kept = candidatesOf(choices, choice, start.left[choice]).filter((item) => item !== placed);
    return { number: at + 1, rule: Rule.single, choices: [choice], kept, losses: [{ candidate: placed, by: at }] };
  });
  const [{ rule, kept }] = net.deductions;
  return {
    deductions: [{ number: 0, rule: Rule.supposed, choices: [], kept: [end.candidate], losses: [] }, ...links],
    ends: rule === Rule.supposed ? [{ candidate: kept[0], by: links.length }] : [],
  };
}

/** Three or more separate chains read best as cases. Chains that share a stem are shorter as a contradiction. */
function findingOf(trail: Trail, net: Net): Finding<Forcing> {
  const finding = contradictionOf(net);
  if (net.ends.length < 3 || net.deductions.some(({ rule }) => rule === Rule.sum)) return finding;
  const links = net.ends.flatMap((end) => pathFrom(net, end).slice(0, -1));
  const startsAtConclusion = net.ends.some(({ candidate }) => candidate === net.deductions[0].kept[0]);
  if (new Set(links).size < links.length || startsAtConclusion) return finding;
  return { ...finding, pattern: { cases: net.ends.map((end) => reversed(trail, net, end)), split: net.emptied } };
}

export const forcingChain: Technique<Forcing> = {
  id: 'forcing-chain',
  name: 'Forcing Chain',
  family: 'forcing',
  level: 'extreme',
  score: 500,
  lesson: {
    buildsOn: ['aic'],
    otherNames: ['Cell Forcing Chain', 'Unit Forcing Chain', 'Digit Forcing Chain', 'Region Forcing Chain'],
    gist: 'Try each option in turn and follow it; whatever they all lead to must be true.',
    idea: 'Follow several chains at once. Take a cell, or a digit in a house, and start a chain from each of its options: whatever all the chains agree on is true. This is called a verity. Or start from one supposition, and follow its chains until they leave a cell with no candidate, or a house with no place for a digit: after that contradiction, the supposition is false.',
    why: 'A cell holds one of its candidates, and a house has one place for each digit. You do not know which option is right, but if every one of them leads to the same result you do not need to. A contradiction is the same argument read backwards. A step writes || between its cases.',
    spot: 'Look for a chain that would work but for one extra candidate in a cell, or one extra place in a house. Follow that extra option by a chain of its own, and see whether it reaches the same result.',
    mistake:
      'Leaving out an option. Two of three candidates that agree prove nothing. And each case starts from the real grid: what you found in one case may not be used in another.',
  },

  *find(board, budget) {
    const tracer = new Tracer(board, budget);
    for (const failure of failuresAmong(tracer, suppositionsOf(tracer.trail), 'links')) {
      yield findingOf(tracer.trail, traceFailure(tracer, failure));
    }
  },

  prove: proveForcing,
  describe: (finding, board) => describeForcing('Forcing Chain', finding, board),
};
