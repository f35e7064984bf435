// A golden text, fixtures/explanations/ID.txt, holds positions and all that a step says in each.
import { existsSync, readFileSync } from 'node:fs';
import { Board } from '../src/grid/board.ts';
import { Budget } from '../src/step/budget.ts';
import { explain } from '../src/step/explained.ts';
import { noteEffects } from '../src/step/notation.ts';
import type { Step, Technique } from '../src/step/technique.ts';
import { EXPLAINER } from '../techniques/explainer-preset.ts';
import { TECHNIQUES } from '../techniques/index.ts';
import { loadPosition, type StoredPosition } from './technique-cases.ts';

export interface GoldenText {
  readonly position: StoredPosition;
  /** The step's conclusions, which say which of the position's steps is meant. */
  readonly effects: string;
  /** The title, the notation, the explanation and the sentence of each part of the picture, each starting a line. */
  readonly text: string;
}

/** The catalogue, and the techniques that only the Sudoku Explainer preset has. Its others share the catalogue's words. */
export const WORDED: readonly Technique[] = [
  ...TECHNIQUES,
  ...EXPLAINER.filter(({ id }) => !TECHNIQUES.some((technique) => technique.id === id)),
];

export function goldenFile(id: string): URL {
  return new URL(`../fixtures/explanations/${id}.txt`, import.meta.url);
}

export function readGoldenTexts(id: string): GoldenText[] {
  if (!existsSync(goldenFile(id))) return [];
  const entries = readFileSync(goldenFile(id), 'utf8').matchAll(/^position: (.*)\nstep: (.*)\n\n((?:.+\n)*)/gm);
  return [...entries].map(([, position, effects, text]) => ({
    position: position.startsWith('{') ? JSON.parse(position) : position,
    effects,
    text,
  }));
}

export function writeGoldenText({ position, effects, text }: GoldenText): string {
  return `position: ${typeof position === 'string' ? position : JSON.stringify(position)}\nstep: ${effects}\n\n${text}`;
}

export function textOf(step: Step): string {
  const { title, notation, explanation, picture } = explain(step);
  const sentences = picture.parts.map(({ label, sentence }) => `[${label}] ${sentence}`);
  return `${[title, notation, explanation, ...sentences].join('\n')}\n`;
}

/** The step with these conclusions. Of several, the one with the same notation: the order of a search does not matter. */
export function pinnedStep(technique: Technique, { position, effects, text }: GoldenText): Step | undefined {
  const board = Board.of(loadPosition(position));
  const budget = new Budget();
  budget.begin(technique.allowance);
  let first: Step | undefined;
  for (const finding of technique.find(board, budget)) {
    if (noteEffects(board.layout, finding) !== effects) continue;
    const step = { technique, finding, board };
    if (text === '' || explain(step).notation === text.split('\n')[1]) return step;
    first ??= step;
  }
  return first;
}
