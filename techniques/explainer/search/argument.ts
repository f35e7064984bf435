// Turns what the searches found into an Argument, which outlasts their tables, and is told and proved like any other.
import { digitOf, type Effects } from '../../../src/grid/candidate.ts';
import {
  type Argument,
  assumed,
  type Branch,
  branchesOf,
  excluded,
  forced,
  type Inference,
  proveArgument,
} from '../../../src/step/argument/argument.ts';
import { tellArgument } from '../../../src/step/argument/tell.ts';
import { NONE, type Technique } from '../../../src/step/technique.ts';
import { type Choice, choiceIn, type Links, membersOf, type Node, truthOf } from './links.ts';
import { premisesOf } from './listing.ts';
import { ASSUMED, FIRST_USE, type SeTrail, type Use } from './trail.ts';

/** The pattern of each of the scale's chains. */
export interface Argued<Kind> {
  readonly kind: Kind;
  readonly argument: Argument;
  /** As the scale counts them. */
  readonly nodes: number;
}

export function argued<Kind>(
  titleOf: (pattern: Argued<Kind>) => string,
): Pick<Technique<Argued<Kind>>, 'prove' | 'describe'> {
  return {
    prove: ({ pattern }) => proveArgument(pattern.argument),
    describe: (finding, { layout }) =>
      tellArgument(layout, finding.pattern.argument, finding, { title: titleOf(finding.pattern) }),
  };
}

export function supposedDigit(argument: Argument): number {
  return digitOf(branchesOf(argument)[0].start.candidates[0]);
}

export function concluding({ candidates }: Links, node: Node): Effects {
  const conclusion = [candidates[node >> 1]];
  return node & 1 ? { placements: conclusion, eliminations: NONE } : { placements: NONE, eliminations: conclusion };
}

/** One path of links. `choices` begins with those of its strong links, in order. */
export function chainBranch(links: Links, nodes: readonly Node[], choices: readonly Choice[]): Branch {
  const start = assumed((nodes[0] & 1) === 1, [links.candidates[nodes[0] >> 1]]);
  let end = start;
  let strong = 0;
  for (const node of nodes.slice(1)) {
    const candidates = [links.candidates[node >> 1]];
    end = node & 1 ? forced(candidates, truthOf(links, choices[strong++]), [end]) : excluded(candidates, end);
  }
  return { start, ends: [end] };
}

/** The justifications of some nodes of a trail. */
export function trailBranch(trail: SeTrail, ends: readonly Node[]): Branch {
  const { links } = trail.base;
  const inferences = new Map<Node, Inference>();
  const used = new Map<Use, Pick<Inference, 'reason' | 'premises'>>();
  const groundsOf = (node: Node): Pick<Inference, 'reason' | 'premises'> => {
    const cause = trail.cause[node];
    if (cause === ASSUMED) return { reason: { kind: 'assumed' }, premises: [] };
    if (cause >= 0) {
      const premises = premisesOf(trail, node).map(infer);
      return { reason: node & 1 ? truthOf(links, cause) : { kind: 'excluded' }, premises };
    }
    const use = trail.uses[FIRST_USE - cause];
    if (!used.has(use)) {
      const reason = use.removal.reason();
      const premises = reason.kind === 'inner' ? erasedBehind(trail, use, reason.argument) : use.premises;
      used.set(use, { reason, premises: premises.map(infer) });
    }
    return used.get(use) as Inference;
  };
  const infer = (node: Node): Inference => {
    const inference = inferences.get(node) ?? {
      on: (node & 1) === 1,
      candidates: [links.candidates[node >> 1]],
      ...groundsOf(node),
    };
    inferences.set(node, inference);
    return inference;
  };
  return { start: infer(trail.order[0]), ends: ends.map(infer) };
}

/**
 * The false nodes that an inner argument really needs. They are not quite those that the scale charges it with, which
 * are more for a cycle, and fewer for a chain that has rules of its own.
 */
function erasedBehind({ base: { links, options }, order }: SeTrail, { known }: Use, argument: Argument): Node[] {
  const choices = proveArgument(argument).flatMap((truth) => {
    if (truth.kind === 'house') return choiceIn(truth.house, truth.digit);
    return truth.kind === 'cell' ? truth.cell : [];
  });
  const needed = new Set(choices.flatMap((choice) => membersOf(links, choice, options[choice])));
  return [...order.subarray(0, known)].filter((node) => !(node & 1) && needed.has(node >> 1));
}
