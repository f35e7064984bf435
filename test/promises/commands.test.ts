import { describe, expect, it } from 'vitest';
import { fieldsOf, flagsIn } from '../../scripts/release-record.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';
import { PUZZLES } from '../support/puzzles.ts';
import { jsonIn, RELEASES, recordsIn, releasedFile } from './released.ts';

const missingFrom = (today: readonly string[], released: readonly string[]) =>
  released.filter((item) => !today.includes(item));

/** Releases share most of their commands, and each is run once. */
const runs = new Map();
function once(args, input?) {
  const key = JSON.stringify([args, input]);
  if (!runs.has(key)) runs.set(key, stepdoku(args, { input }));
  return runs.get(key);
}

describe.each(RELEASES)('the command line of %s', (release) => {
  const surface = jsonIn(release, 'surface.json');

  it.each(Object.entries(surface.flags))('keeps the flags of %s', (command, flags) => {
    expect(missingFrom(flagsIn(once([command, '--help']).stdout), flags)).toEqual([]);
  });

  it.each(recordsIn(release, 'runs.jsonl'))(
    'keeps the exit code and JSON of $args',
    ({ args, input, status, records }) => {
      const run = once(args, input);
      expect(run.status, run.stderr).toBe(status);
      const today = run.records();
      for (const [at, { fields, facts }] of records.entries()) {
        expect(missingFrom(fieldsOf(today[at]), fields)).toEqual([]);
        expect(today[at]).toMatchObject(facts);
      }
    },
  );

  it.each([
    [[], surface.techniques],
    [['--preset', 'se'], surface.seTechniques],
  ])('keeps the technique ids and families of %j', (flags, families) => {
    const listed = once(['techniques', '--json', ...flags]).records();
    expect(Object.fromEntries(listed.map(({ id, family }) => [id, family]))).toMatchObject(families);
  });

  it('keeps the lesson ids', () => {
    const { stdout } = stepdoku(['learn', '--list'], { env: { STEPDOKU_DATA_DIR: scratchFolder() } });
    expect(missingFrom(stdout.split(/\s+/), surface.lessons)).toEqual([]);
  });

  it('runs the example plug-in', () => {
    const [log] = stepdoku([
      'solve',
      PUZZLES.groupedChain,
      '--json',
      '--plugin',
      releasedFile(release, 'twins.ts'),
    ]).records();
    expect(log.steps.map(({ technique }) => technique)).toContain('twins');
  });
});
