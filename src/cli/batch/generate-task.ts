import { climbsOf } from '../../generator/generate.ts';
import type { Request } from '../../generator/request.ts';
import type { Climb } from '../../generator/steer.ts';
import type { PipelineSpec } from '../../system/pipeline-spec.ts';
import type { Task } from './task.ts';

interface GenerateSettings {
  readonly request: Request;
  /** Only where the user has chosen techniques. */
  readonly pipeline?: PipelineSpec;
}

export const task: Task<GenerateSettings, number, Climb> = async ({ request, pipeline }) =>
  climbsOf(request, pipeline && (await (await import('../../system/pipeline-spec.ts')).loadPipeline(pipeline)));
