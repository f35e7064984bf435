import type { Board } from '../../../src/grid/board.ts';
import { type Argument, proveArgument } from '../../../src/step/argument/argument.ts';
import { tellArgument } from '../../../src/step/argument/tell.ts';
import type { Truth } from '../../../src/step/proof/truth.ts';
import type { Description, Finding } from '../../../src/step/technique.ts';
import { reasonsOf } from '../facts/fact.ts';
import { Inferences } from './branches.ts';
import { type Forcing, factsIn } from './net.ts';

function argumentOf(board: Board, forcing: Forcing): Argument {
  const { cases, split, fact } = forcing;
  const reasons = reasonsOf(board, factsIn(forcing));
  const nets = cases.map((net) => new Inferences(board, reasons, net));
  if (split === undefined) return nets[0].contradiction();
  return { kind: 'cases', branches: nets.map((net) => net.branch()), split: nets[0].optionsOf(split, fact) };
}

export function proveForcing({ pattern }: Finding<Forcing>, board: Board): Truth[] {
  return proveArgument(argumentOf(board, pattern));
}

export function describeForcing(name: string, finding: Finding<Forcing>, board: Board): Description {
  const argument = argumentOf(board, finding.pattern);
  const split = argument.kind === 'cases' ? argument.split?.kind : undefined;
  const shape = split === 'fact' ? 'cases' : split ? `${split} verity` : 'contradiction';
  return tellArgument(board.layout, argument, finding, { title: `${name} (${shape})` });
}
