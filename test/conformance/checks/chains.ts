import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { solve } from '../../../src/solver/solve.ts';
import { explain } from '../../../src/step/explained.ts';
import { audit } from '../../support/audit.ts';
import { brokenCopies, doesAsMuch, isPrintedAsChain, isSame, readBack, refusalOf } from '../../support/read-back.ts';
import { textFaults } from '../../support/text-audit.ts';
import { gridOf, type Reference, tally } from '../check.ts';

const PATHS = ['standard', 'easiest'] as const;
/** In the full run, every this-many-th puzzle has the easiest path too. */
const STRIDE = 5;

export default function* chains(reference: Reference) {
  const misread: string[] = [];
  const accepted: string[] = [];
  let [printed, wider, broken] = [0, 0, 0];
  for (const [at, puzzle] of reference.sample(reference.lines('puzzles/top1465.txt'), 60).entries()) {
    for (const path of reference.full && at % STRIDE > 0 ? PATHS.slice(0, 1) : PATHS) {
      const { steps, uniqueness } = solve(gridOf(puzzle), DEFAULT_PIPELINE, { path });
      for (const step of steps.filter(isPrintedAsChain)) {
        const name = `${puzzle} ${step.technique.id} ${explain(step).notation}`;
        printed++;
        try {
          const read = readBack(step);
          const fault = read
            .map((own) =>
              doesAsMuch(step, own) ? (audit(own, uniqueness.solution) ?? textFaults(own)[0]) : 'does less',
            )
            .find(Boolean);
          if (fault) misread.push(`${name}: ${fault}`);
          else if (!read.every((own) => isSame(step, own))) wider++;
        } catch (error) {
          misread.push(`${name}: ${error.message}`);
        }
        // An SK Loop's links hold only all together.
        for (const { link, text } of step.technique.id === 'sk-loop' ? [] : brokenCopies(step)) {
          broken++;
          const refusal = refusalOf(step.board, text);
          if (refusal?.details?.link !== link) accepted.push(`${puzzle} ${text}, link ${link}: ${refusal?.message}`);
        }
      }
    }
  }
  yield tally(`top1465: chains, loops and Krakens read back, proved (${wider} with more removed)`, printed, misread);
  yield tally('top1465: with one link broken, refused at that link', broken, accepted);
}
