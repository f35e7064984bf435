import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parsePicture } from '../../src/picture/reading.ts';
import { BIN, scratchFolder, stepdoku } from '../support/command.ts';
import { gridOf } from '../support/puzzles.ts';
import { draw } from './draw.ts';

const PUZZLE = '.4....4...2..1..';
const pictureOf = (puzzle: string) =>
  draw({ rules: { size: 4, boxes: true }, givens: [...puzzle].map((digit) => Number(digit) || 0) })
    .png()
    .toBuffer();

describe('a picture given to a command', () => {
  it('is known by its bytes, and shown as it was read', async () => {
    const file = join(scratchFolder(), 'puzzle.txt');
    writeFileSync(file, await pictureOf(PUZZLE));
    const { status, stdout, stderr } = stepdoku(['hint', file]);
    expect(status).toBe(0);
    expect(stdout + stderr).toContain('Read from the picture');
  });

  it('is refused with its best reading while a doubt remains, from a pipe too', async () => {
    const open = '.4....4...2.....';
    const { status, stdout } = spawnSync(process.execPath, [BIN, 'solve', '-', '--json'], {
      input: await pictureOf(open),
    });
    expect(status).toBe(1);
    expect(JSON.parse(String(stdout)).error).toMatchObject({
      code: 'unsure-picture',
      cells: expect.arrayContaining([expect.stringMatching(/^r\dc\d$/)]),
      reading: { givens: open },
    });
  });

  it('is refused by name if it is HEIC', () => {
    const folder = scratchFolder({ 'photo.jpg': '\0\0\0\x18ftypheic\0\0\0\0mif1heic' });
    const { status, stderr } = stepdoku(['hint', join(folder, 'photo.jpg')]);
    expect(status).not.toBe(0);
    expect(stderr).toContain('HEIC');
  });
});

it('parsePicture gives the grid', async () => {
  expect(await parsePicture(await pictureOf(PUZZLE))).toEqual(gridOf(PUZZLE));
});
