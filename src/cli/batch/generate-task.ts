import { climbsOf } from '../../generator/generate.ts';
import type { Request } from '../../generator/request.ts';
import type { Climb } from '../../generator/steer.ts';
import type { Task } from './task.ts';

export const task: Task<Request, number, Climb> = climbsOf;
