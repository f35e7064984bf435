import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { checkChain } from '../../../src/forum/check-chain.ts';
import { cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { orFault, PuzzleError } from '../../../src/grid/puzzle-error.ts';
import { Position } from '../../../src/solver/position.ts';
import { solve } from '../../../src/solver/solve.ts';
import { explain } from '../../../src/step/explained.ts';
import { audit } from '../../support/audit.ts';
import { styledCopies, styleFault } from '../../support/forum-styles.ts';
import { brokenCopies, doesAsMuch, isPrintedAsChain, isSame, readBack, refusalOf } from '../../support/read-back.ts';
import { textFaults } from '../../support/text-audit.ts';
import { gridOf, type Reference, tally } from '../check.ts';

const PATHS = ['standard', 'easiest'] as const;
/** In the full run, every this-many-th puzzle has the easiest path too. */
const STRIDE = 5;

/** Why a chain from a forum is not read as a proved step with all of its conclusions. */
function postedFault({ grid, chain, removes, places }): string | undefined {
  const position = Position.open(gridOf(grid), DEFAULT_PIPELINE);
  const result = orFault(() => checkChain(position, chain));
  if (result instanceof PuzzleError) return result.message;
  const { step } = result;
  if (!step) return 'removes nothing';
  const note = (sign: string) => (item) => `${step.board.layout.nameOf[cellOf(item)]}${sign}${digitOf(item)}`;
  const shown = [...step.finding.eliminations.map(note('<>')), ...step.finding.placements.map(note('='))];
  const missing = [...removes, ...places].find((conclusion) => !shown.includes(conclusion));
  return missing ? `lacks ${missing}` : (audit(step, position.uniqueness.solution) ?? textFaults(step)[0]);
}

export default function* chains(reference: Reference) {
  const posted = reference.lines('inputs/chains.jsonl').map((line) => JSON.parse(line));
  const refused = posted.flatMap((own) =>
    [postedFault(own)].flatMap((fault) => (fault ? `${own.kind}: ${fault}` : [])),
  );
  yield tally('chains.jsonl: chains as people write them, accepted and proved', posted.length, refused);

  const misread: string[] = [];
  const accepted: string[] = [];
  const restyled: string[] = [];
  let [printed, wider, broken, styled] = [0, 0, 0, 0];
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
        for (const copy of path === 'easiest' ? styledCopies(step, printed) : []) {
          styled++;
          const fault = styleFault(step, copy);
          if (fault) restyled.push(`${puzzle} ${fault}`);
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
  yield tally('top1465: in other styles and as nice loops, whole and broken', styled, restyled);
  yield tally('top1465: with one link broken, refused at that link', broken, accepted);
}
