import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fromStoredGame, toStoredGame } from '../../src/learn/game/stored.ts';
import { readHistory } from '../../src/learn/history.ts';
import { readConfig } from '../../src/system/settings-file.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';
import { TestTerminal } from '../support/terminal.ts';
import { jsonIn, RELEASES, recordsIn, releasedFile } from './released.ts';

function dataFolder(release) {
  const folder = scratchFolder();
  cpSync(releasedFile(release, 'data'), folder, { recursive: true });
  return { STEPDOKU_DATA_DIR: folder };
}

function storedIn(release, kind) {
  const folder = releasedFile(release, `data/${kind}`);
  const { version, ...fields } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
  return fields;
}

describe.each(RELEASES)('what %s stored', (release) => {
  it('has logs that verify', () => {
    const { status, records } = stepdoku(['verify', releasedFile(release, 'logs.jsonl'), '--json']);
    const verdicts = recordsIn(release, 'logs.jsonl').map(({ puzzle, route, steps, guesses = 0 }) => ({
      ...{ puzzle, verified: true, guesses },
      proved: (route ?? steps).length - guesses,
    }));
    expect(records()).toMatchObject(verdicts);
    expect(status).toBe(0);
  });

  it('has a game and progress that are read whole', () => {
    expect(toStoredGame(fromStoredGame(storedIn(release, 'games')))).toMatchObject(storedIn(release, 'games'));
    expect(readHistory(storedIn(release, 'progress'))).toMatchObject(storedIn(release, 'progress'));
  });

  it('has a game that play offers', async () => {
    const terminal = new TestTerminal(['play'], { columns: 140, rows: 40, env: dataFolder(release) });
    onTestFinished(async () => void (await terminal.kill()));
    expect(await terminal.waitFor(/Mon.*0:\d\d/)).not.toContain('damaged');
  });

  it('has progress that the course shows', () => {
    const list = (env: NodeJS.ProcessEnv) => stepdoku(['learn', '--list'], { env });
    const { stdout, stderr } = list(dataFolder(release));
    expect(stderr).toBe('');
    expect(stdout).not.toBe(list({ STEPDOKU_DATA_DIR: scratchFolder() }).stdout);
  });
});

it('reads the settings of 83fb9b6 whole', async () => {
  const file = releasedFile('83fb9b6', 'data/settings.json');
  const { version, ...settings } = jsonIn('83fb9b6', 'data/settings.json');
  expect(await readConfig(file)).toEqual({ file, settings });
});
