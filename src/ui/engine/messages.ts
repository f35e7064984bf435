import type { ErrorDetails } from '../../grid/puzzle-error.ts';
import type { Path } from '../../solver/paths/names.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { TechniqueSettings } from '../../system/settings.ts';
import type { JobName } from './jobs.ts';

export interface Request {
  readonly name: JobName;
  readonly input: unknown;
  readonly settings: TechniqueSettings | undefined;
  readonly path: Path;
}

/** An error as plain data. Only a PuzzleError has a code. */
export interface Failure {
  readonly message: string;
  readonly code?: string;
  readonly details?: ErrorDetails;
}

/** A job sends any number of steps, and then one result or failure. */
export type Reply =
  | { readonly kind: 'step'; readonly step: ExplainedStep }
  | { readonly kind: 'result'; readonly result: unknown }
  | { readonly kind: 'failure'; readonly failure: Failure };
