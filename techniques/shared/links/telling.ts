import type { Board } from '../../../src/grid/board.ts';
import { tellArgument, type Wording } from '../../../src/step/argument/tell.ts';
import type { Description, Finding } from '../../../src/step/technique.ts';
import { argumentOf, type Chain, endsOf } from './chain.ts';

export function describeChain(finding: Finding<Chain>, board: Board, wording: Wording): Description {
  return tellArgument(board.layout, argumentOf(board, finding.pattern), finding, wording);
}

/** For the techniques whose chains may be open or closed: the title says which. */
export function describeAnyChain(name: string, finding: Finding<Chain>, board: Board): Description {
  const [start, end] = endsOf(finding.pattern);
  const shape = finding.pattern.loop ? ' (continuous loop)' : `${start}` === `${end}` ? ' (discontinuous loop)' : '';
  return describeChain(finding, board, { title: `${name}${shape}` });
}
