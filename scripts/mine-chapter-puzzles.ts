// Checks and fills the puzzles that end the chapters of the course, fixtures/drills/CHAPTER-puzzle.json:
//   tsx scripts/mine-chapter-puzzles.ts [CHAPTER...] [--seconds N] [--seed N]
// They come from the chapter's own file, from the puzzles behind its drills, and from the generator for N CPU seconds.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { toPuzzleObject } from '../src/formats/puzzle-object.ts';
import type { Recipe } from '../src/generator/draft.ts';
import { logStart } from '../src/generator/goals.ts';
import { MET, steer } from '../src/generator/steer.ts';
import { createGrid, type Grid, restarted } from '../src/grid/grid.ts';
import { Random } from '../src/grid/random.ts';
import { bankOf } from '../src/learn/bank.ts';
import { CHAPTER_PLANS, type ChapterPlan, KILLER, puzzleIdOf, SHAPES } from '../src/learn/chapters.ts';
import { techniquesOf } from '../src/learn/course.ts';
import { recipeFor, type Syllabus, syllabusGoal, syllabusOf } from '../src/learn/practice.ts';
import { isSingleStep } from '../src/step/technique.ts';

const KEPT = 6;
/** The best are chosen from this many, where they come easily. */
const SAMPLE = 60;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '5' }, seed: { type: 'string', default: '1' } },
});

/** Higher for a puzzle that calls on several of the chapter's techniques, and is not a long grind. */
function merit(puzzle: Grid, { earlier, allowed }: Syllabus): number {
  const used = logStart(puzzle, allowed).steps.map(({ technique }) => technique);
  const own = new Set(used.filter((technique) => !earlier.includes(technique)));
  return Math.min(own.size, 3) - used.filter((technique) => !isSingleStep(technique)).length / 5;
}

function recipeOf(plan: ChapterPlan, syllabus: Syllabus, climb: number): Recipe {
  if (plan === KILLER) return { variants: ['killer'] };
  if (plan === SHAPES) return { variants: [climb % 2 ? 'jigsaw' : 'diagonal'] };
  return recipeFor(syllabus);
}

async function mine(plan: ChapterPlan): Promise<Grid[]> {
  const syllabus = syllabusOf(plan);
  const goal = syllabusGoal(syllabus);
  const drilled = plan === CHAPTER_PLANS[0] ? [] : techniquesOf(plan).map(({ id }) => id);
  const known = (await Promise.all([puzzleIdOf(plan), ...drilled].map(bankOf))).flat().map(restarted);
  const found = new Map<string, Grid>();
  const deadline = process.cpuUsage().user + Number(options.seconds) * 1e6;
  for (let turn = 0; found.size < SAMPLE && (turn < KEPT || process.cpuUsage().user < deadline); turn++) {
    const random = new Random(Number(options.seed), turn);
    const draft = turn < known.length ? undefined : steer(recipeOf(plan, syllabus, turn), goal, random).found;
    const puzzle = draft ? createGrid(draft) : known[turn];
    if (puzzle && goal(puzzle) === MET) found.set(JSON.stringify(toPuzzleObject(puzzle)), puzzle);
  }
  const ranked = [...found.values()].map((puzzle) => ({ puzzle, merit: merit(puzzle, syllabus) }));
  console.error(`${plan.id}: ${Math.min(KEPT, found.size)} kept of ${found.size}`);
  return ranked
    .sort((a, b) => b.merit - a.merit)
    .slice(0, KEPT)
    .map(({ puzzle }) => puzzle);
}

for (const plan of CHAPTER_PLANS.filter(({ id }) => positionals.length === 0 || positionals.includes(id))) {
  const lines = (await mine(plan)).map((puzzle) => JSON.stringify(toPuzzleObject(puzzle)));
  writeFileSync(
    new URL(`../fixtures/drills/${puzzleIdOf(plan)}.json`, import.meta.url),
    `[\n${lines.join(',\n')}\n]\n`,
  );
}
