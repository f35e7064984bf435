// JavaScript callers have no compiler to catch these, and would get a wrong answer or a fault from deep inside.
import * as v from 'valibot';
import type { Grid } from '../grid/grid.ts';
import { PATHS } from '../solver/paths/names.ts';

/** Throws a TypeError that names the argument, or the option in it, that is not as the schema's message says. */
export function checkArgument(name: string, schema: v.GenericSchema, value: unknown): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (issue) throw new TypeError(`${issue.path?.[0].key ?? name} takes ${issue.message}, and not ${issue.received}.`);
}

export function oneOf(choices: readonly string[]): v.GenericSchema {
  return v.picklist(choices, choices.join(', '));
}

export function listOf(item: v.GenericSchema = v.unknown()): v.GenericSchema {
  return v.array(item, 'an array');
}

/** An object in which each of these may be left out. */
function optionsWith(entries: v.ObjectEntries): v.GenericSchema {
  return v.partial(v.object(entries, 'options, in { }'));
}

export function checkGrid(grid: Grid): Grid {
  if (grid?.rules && Array.isArray(grid.givens)) return grid;
  throw new TypeError('A Grid is needed: parse(text) makes one.');
}

/** Checks the options that choose techniques and a path, with any `more` that a function takes. */
export function checkOptions<Options>(name: string, options: Options, more: v.ObjectEntries = {}): Options {
  const lists = v.entriesFromList(['techniques', 'with', 'without', 'plugins'], listOf());
  checkArgument(name, optionsWith({ preset: oneOf(['se']), path: oneOf(PATHS), ...lists, ...more }), options);
  return options;
}
