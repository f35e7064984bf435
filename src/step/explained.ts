import type { Effects } from '../grid/candidate.ts';
import { allLines, type Explanation, paragraphsOf, plainText } from './explanation.ts';
import { noteEffects } from './notation.ts';
import { sayPart } from './part-sentence.ts';
import type { Picture } from './picture.ts';
import { distinct, type Truth } from './proof/truth.ts';
import { type TruthObject, toTruthObject } from './proof/truth-object.ts';
import type { Level, Step } from './technique.ts';
import { sayWhere } from './where.ts';
import { sayEffects } from './wording.ts';

/** All that a view needs to show a step. Plain data, so it can cross to another thread or into a page. */
export interface ExplainedStep extends Effects {
  /** The technique's id. */
  readonly technique: string;
  readonly name: string;
  readonly family: string;
  readonly level: Level;
  readonly score: number;
  readonly title: string;
  readonly notation: string;
  /** The notation without its conclusions. A single has none. */
  readonly pattern: string;
  /** The lines of the notation for a forum post, without the conclusions. */
  readonly posted: readonly string[];
  readonly words: Explanation;
  /** The same words as one string. */
  readonly explanation: string;
  /** Where to look: the second stage of a hint. */
  readonly where: string;
  readonly picture: Picture;
  /** Absent from a guess. */
  readonly proof?: TruthObject[];
  /** On the Sudoku Explainer scale, in tenths. */
  readonly rating?: number;
}

const proofs = new WeakMap<Step, readonly Truth[]>();

/** A path asks for it many times over, so it is made once for each step. */
export function proofOf(step: Step): readonly Truth[] {
  let proof = proofs.get(step);
  if (!proof) {
    proof = distinct(step.board, step.technique.prove(step.finding, step.board));
    proofs.set(step, proof);
  }
  return proof;
}

export function explain(step: Step): ExplainedStep {
  const { technique, finding, board } = step;
  const { layout } = board;
  const {
    title = technique.name,
    notation,
    posted = notation ? [notation] : [],
    opening = [],
    lines = [],
    reasoning,
    where,
    picture,
  } = technique.describe(finding, board);
  const words = {
    opening: paragraphsOf(opening),
    lines,
    closing: paragraphsOf(reasoning),
    conclusion: sayEffects(layout, finding),
  };
  const parts = picture.parts.map((part) => ({ ...part, sentence: part.sentence ?? sayPart(layout, part) }));
  const proof = proofOf(step);
  const effects = noteEffects(layout, finding);
  return {
    technique: technique.id,
    name: technique.name,
    family: technique.family,
    level: technique.level,
    score: technique.score,
    placements: finding.placements,
    eliminations: finding.eliminations,
    title,
    notation: notation ? `${notation} => ${effects}` : effects,
    pattern: notation ?? '',
    posted,
    words,
    explanation: plainText(allLines(words)),
    where: where ?? sayWhere(layout, proof),
    picture: { ...picture, parts },
    ...(!technique.guesses && { proof: proof.map((truth) => toTruthObject(layout, truth)) }),
    ...(finding.rating !== undefined && { rating: finding.rating }),
  };
}
