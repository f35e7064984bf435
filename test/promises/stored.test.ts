import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fromStoredGame, toStoredGame } from '../../src/learn/game/stored.ts';
import { readHistory } from '../../src/learn/history.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';
import { TestTerminal } from '../support/terminal.ts';
import { recordsIn, releasedFile } from './released.ts';

function dataFolder() {
  const folder = scratchFolder();
  cpSync(releasedFile('data'), folder, { recursive: true });
  return { STEPDOKU_DATA_DIR: folder };
}

function storedIn(kind: string) {
  const folder = releasedFile(`data/${kind}`);
  const { version, ...fields } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
  return fields;
}

describe('what the release stored', () => {
  it('has logs that verify', () => {
    const { status, records } = stepdoku(['verify', releasedFile('logs.jsonl'), '--json']);
    const verdicts = recordsIn('logs.jsonl').map(({ puzzle, steps, guesses }) => ({
      ...{ puzzle, verified: true, guesses },
      proved: steps.length - guesses,
    }));
    expect(records()).toMatchObject(verdicts);
    expect(status).toBe(0);
  });

  it('has a game and progress that are read whole', () => {
    expect(toStoredGame(fromStoredGame(storedIn('games')))).toMatchObject(storedIn('games'));
    expect(readHistory(storedIn('progress'))).toMatchObject(storedIn('progress'));
  });

  it('has a game that play offers', async () => {
    const terminal = new TestTerminal(['play'], { columns: 140, rows: 40, env: dataFolder() });
    onTestFinished(async () => void (await terminal.kill()));
    expect(await terminal.waitFor(/Mon.*0:14/)).not.toContain('damaged');
  });

  it('has progress that the course shows', () => {
    const list = (env: NodeJS.ProcessEnv) => stepdoku(['learn', '--list'], { env });
    const { stdout, stderr } = list(dataFolder());
    expect(stderr).toBe('');
    expect(stdout).not.toBe(list({ STEPDOKU_DATA_DIR: scratchFolder() }).stdout);
  });
});
