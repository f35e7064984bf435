import { createReadStream, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { printable } from '../formats/printable.ts';
import { parseJson } from '../formats/readers/json-text.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { PATHS } from '../solver/paths/names.ts';
import { sayList } from '../step/wording.ts';
import { type Config, type Settings, type TechniqueSettings, THEMES } from './settings.ts';
import { decoded } from './text-input.ts';

const VERSION = 1;
const MOST_BYTES = 100_000;

const oneOf = <const Options extends readonly string[]>(
  options: Options,
): v.OptionalSchema<v.PicklistSchema<Options, string>, undefined> =>
  v.optional(v.picklist(options, `must be ${sayList(options, 'or')}`));
const flag = v.optional(v.boolean('must be true or false'));
const names = v.optional(v.array(v.string('must be the id of a technique'), 'must be a list of techniques'));

function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, path }) => {
    if (expected === 'never') return `is no setting: the settings here are ${sayList(Object.keys(entries))}`;
    return path ? `is missing: write "version": ${VERSION}` : 'must be an object, in { }';
  });
}

const FILE = fields({
  version: v.literal(VERSION, ({ input }) =>
    Number(input) > VERSION ? 'is that of a newer Stepdoku' : `must be ${VERSION}`,
  ),
  path: oneOf(PATHS),
  theme: oneOf(THEMES),
  mouse: flag,
  ascii: flag,
  mistakes: oneOf(['asked', 'at-once']),
  techniques: v.optional(fields({ on: names, off: names, order: names })),
});

function fault(message: string): PuzzleError {
  return new PuzzleError('bad-settings', message);
}

async function textOf(file: string): Promise<string> {
  const stats = statSync(file);
  if (!stats.isFile()) throw fault('It is not a file.');
  if (stats.size > MOST_BYTES) throw fault(`It is over ${MOST_BYTES / 1000} kB, which no settings are.`);
  let text = '';
  for await (const part of decoded(createReadStream(file))) text += part;
  if (!text.trim()) throw fault(`It is empty: write {"version": ${VERSION}} in it, or delete it.`);
  return text;
}

async function checkNames(techniques: TechniqueSettings): Promise<void> {
  const [{ CATALOGUE }, { named }] = await Promise.all([import('../catalogue.ts'), import('../solver/selection.ts')]);
  for (const [list, entries] of Object.entries(techniques)) {
    for (const [at, name] of entries.entries()) {
      try {
        named(CATALOGUE, name);
      } catch (error) {
        throw fault(`Item ${at + 1} of "techniques.${list}": ${(error as Error).message}`);
      }
    }
  }
}

async function settingsIn(file: string): Promise<Settings> {
  const { success, output, issues } = v.safeParse(FILE, parseJson(await textOf(file)), { abortEarly: true });
  if (!success) {
    const place = v.getDotPath(issues[0])?.replace(/\.\d+$/, '');
    throw fault(`${place ? `"${place}"` : 'The file'} ${issues[0].message}.`);
  }
  const { version: _, ...settings } = output;
  if (settings.techniques) await checkNames(settings.techniques);
  return settings;
}

/** A file that cannot be used gives the defaults, with a fault that names the place. */
export async function readConfig(file: string): Promise<Config> {
  try {
    return { file, settings: await settingsIn(file) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const cause =
      error instanceof PuzzleError ? message : code === 'ENOENT' ? 'There is no such file.' : 'It cannot be read.';
    return { file, settings: {}, fault: printable(`The settings in ${file} cannot be used. ${cause}`) };
  }
}

/** One save at a time, since each builds on what the last wrote. */
let saving: Promise<unknown> = Promise.resolve();

/**
 * Makes a change to the file as it stands now, which another copy or a newer release may have written since it was
 * read. `before` is what this copy changed it from. Returns why it was not saved, if it was not.
 */
export function saveChange(file: string, before: Settings, change: Settings): Promise<string | undefined> {
  const saved = saving.then(async () => {
    const { settings, fault }: Config = existsSync(file) ? await readConfig(file) : { file, settings: {} };
    if (fault) return 'the settings file has a fault, or is from a newer Stepdoku';
    const techniques =
      'techniques' in change ? merged(settings.techniques, before.techniques, change.techniques) : settings.techniques;
    try {
      mkdirSync(dirname(file), { recursive: true });
      const fields = { version: VERSION, ...settings, ...change, techniques };
      writeFileAtomic.sync(file, `${JSON.stringify(fields, undefined, 2)}\n`);
      return undefined;
    } catch {
      return `${printable(file)} cannot be written`;
    }
  });
  saving = saved;
  return saved;
}

/** The stored techniques, with just the differences between `before` and `after` made to them. */
function merged(
  stored: TechniqueSettings = {},
  before: TechniqueSettings = {},
  after: TechniqueSettings = {},
): TechniqueSettings | undefined {
  const [on, off] = (['on', 'off'] as const).map((list) => {
    const [was, is] = [before[list] ?? [], after[list] ?? []];
    const kept = (stored[list] ?? []).filter((name) => is.includes(name) || !was.includes(name));
    const names = [...new Set([...kept, ...is.filter((name) => !was.includes(name))])];
    return names.length > 0 ? names : undefined;
  });
  const { order } = String(before.order) === String(after.order) ? stored : after;
  return on || off || order ? { on, off, order } : undefined;
}
