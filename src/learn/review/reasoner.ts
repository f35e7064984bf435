import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import { settles } from '../../solver/dependencies.ts';
import { Position } from '../../solver/position.ts';
import type { Limits } from '../../step/budget.ts';
import { isSingleStep, LEVELS, type Step, type Technique } from '../../step/technique.ts';

/** The work for one question. A lucky guess in an extreme puzzle rests on half its solution, and may need far more. */
const WORK = 3_000_000;
/** After this many questions have run out of work, the rest get a share of it, so that a game of guesses ends soon. */
const PATIENCE = 3;
const SHARE = 0.1;

/** Answers a review's questions about the positions of one puzzle, each within a bound. No steps: none were found. */
export class Reasoner {
  private readonly techniques: readonly Technique[];
  private readonly solution: readonly number[];
  private readonly limits: Limits;
  private givenUp = 0;

  constructor(techniques: readonly Technique[], solution: readonly number[], limits: Limits) {
    this.techniques = techniques;
    this.solution = solution;
    this.limits = limits;
  }

  /** The easiest way to any digit. */
  route(grid: Grid): Step[] {
    return this.ask(grid, this.techniques, (position) => position.route('easiest').offers.map(({ step }) => step));
  }

  /** The digits that singles give at once. */
  singles(grid: Grid): Candidate[] {
    const { offers } = this.ask(grid, this.techniques.filter(isSingleStep), (position) => position.offers());
    return offers.flatMap(({ step }) => step.finding.placements);
  }

  /** The easiest reason for a true candidate, or against a false one. */
  why(grid: Grid, item: Candidate): readonly Step[] {
    const [cell, digit] = [cellOf(item), digitOf(item)];
    const question = this.solution[cell] === digit ? { cell } : { cell, digit };
    return this.ask(grid, this.techniques, (position) => position.why(question)).steps;
  }

  /** One step that rules a candidate out, from the lowest level that has one. Nets rule out nearly anything. */
  removal(grid: Grid, item: Candidate): Step | undefined {
    for (const level of LEVELS) {
      const tier = this.techniques.filter((each) => each.level === level && !each.isNet && !each.guesses);
      const { offers } = this.ask(grid, tier, (position) => position.offers());
      const [easiest] = offers.filter(({ step }) => settles(step, item)).sort((a, b) => a.effort - b.effort);
      if (easiest) return easiest.step;
    }
    return undefined;
  }

  private ask<Answer>(grid: Grid, techniques: readonly Technique[], question: (position: Position) => Answer): Answer {
    const { work = this.givenUp < PATIENCE ? WORK : WORK * SHARE } = this.limits;
    const uniqueness = { kind: 'unique', solution: this.solution } as const;
    const position = Position.open(grid, techniques, { uniqueness, limits: { ...this.limits, work } });
    const answer = question(position);
    if (position.repertoire.budget.exhausted) this.givenUp++;
    return answer;
  }
}
