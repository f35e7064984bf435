import type { Level } from './rating.js';

/** A technique taught to a learner, in plain paragraphs. */
export interface Lesson {
  /** The ids of the lessons to take first. */
  readonly buildsOn: readonly string[];
  /** What it is, in one sentence for someone who knows only the rules. */
  readonly gist: string;
  readonly idea: string;
  /** Why it holds. */
  readonly why: string;
  /** How to spot it. */
  readonly spot: string;
  /** The usual mistake. */
  readonly mistake: string;
  /** Shapes of it that have names of their own. */
  readonly forms?: readonly { readonly name: string; readonly text: string }[];
}

/** A technique of the catalogue, as `techniques --json` prints it, with its lesson. */
export interface TechniqueEntry {
  id: string;
  name: string;
  family: string;
  level: Level;
  /** What each step adds to the HoDoKu score. */
  score: number;
  /** It is on unless switched off. */
  default: boolean;
  /** It is on under the options given. */
  enabled: boolean;
  /** What must be true of a puzzle for it to run. */
  needs: string[];
  /** What other sites and programs call it. */
  otherNames: string[];
  lesson: Lesson;
}
