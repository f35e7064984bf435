import type { Board } from '../../../src/grid/board.ts';
import { type Argument, proveArgument } from '../../../src/step/argument/argument.ts';
import { tellArgument } from '../../../src/step/argument/tell.ts';
import type { Truth } from '../../../src/step/proof/truth.ts';
import type { Description, Finding } from '../../../src/step/technique.ts';
import { Inferences } from './branches.ts';
import { truthOf } from './choices.ts';
import type { Forcing } from './net.ts';

function argumentOf(board: Board, { cases, split }: Forcing): Argument {
  if (split === undefined) return new Inferences(board, cases[0]).contradiction();
  const branches = cases.map((net) => new Inferences(board, net).branch());
  return { kind: 'cases', branches, split: truthOf(board.layout, split) };
}

export function proveForcing({ pattern }: Finding<Forcing>, board: Board): Truth[] {
  return proveArgument(argumentOf(board, pattern));
}

export function describeForcing(name: string, finding: Finding<Forcing>, board: Board): Description {
  const argument = argumentOf(board, finding.pattern);
  const shape = argument.kind === 'cases' ? `${argument.split?.kind} verity` : 'contradiction';
  return tellArgument(board.layout, argument, finding, { title: `${name} (${shape})` });
}
