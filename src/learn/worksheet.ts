import type { Worksheet } from '../export/worksheet.ts';
import type { Technique } from '../step/technique.ts';
import { deal } from './deal.ts';
import { needsNoMarks } from './example.ts';

/** A technique's drills for paper. The same seed gives the same sheet. */
export async function worksheetFor(technique: Technique, count: number, seed: number): Promise<Worksheet> {
  const { name, lesson } = technique;
  const drills = await Promise.all(Array.from({ length: count }, (_, round) => deal(technique, seed, round)));
  const places = drills.filter(({ step }) => step.placements.length > 0).length;
  const doing = [
    places > 0 && 'write in the digit that it places',
    places < count && 'cross out the candidates that it removes',
  ];
  const task = [
    lesson.gist,
    `In each position, find where ${name} applies, ${doing.filter(Boolean).join(' or ')}, and say why.`,
    drills.some(({ simplest }) => !simplest) && 'Simpler steps may be open too.',
    'Where it applies more than once, the answers show one step.',
  ];
  return {
    title: name,
    task: task.filter(Boolean).join(' '),
    exercises: drills.map((drill) => ({ grid: drill.grid, step: drill.step, withMarks: !needsNoMarks(drill) })),
  };
}
