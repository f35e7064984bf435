import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { createGrid } from '../../src/grid/grid.ts';
import { cv } from '../../src/picture/opencv.ts';
import { readPicture } from '../../src/picture/read.ts';
import { examine } from '../../src/solver/examine.ts';
import { gridOf } from '../support/puzzles.ts';
import { DARK, draw, FONTS } from './draw.ts';

const handlers = () => [process.listeners('uncaughtException'), process.listeners('unhandledRejection')];

/** An example puzzle with every `nth` open cell solved. */
function position(name: string, nth = Number.POSITIVE_INFINITY) {
  const grid = gridOf(JSON.stringify(examples.find((example) => example.name === name).puzzle));
  const { solution } = examine(grid);
  const entries = grid.givens.map((given, cell) => (given || cell % nth !== 1 ? 0 : solution[cell]));
  return { rules: grid.rules, givens: grid.givens, entries };
}

async function expectRead(picture, parts) {
  const { parts: read, ...rest } = await readPicture(await picture.toBuffer());
  expect(rest).toEqual({ unsure: [] });
  expect(createGrid(read)).toEqual(createGrid(parts));
}

describe('reading a picture', () => {
  it("leaves the process's error handlers as they were", async () => {
    const before = handlers();
    const parts = position('Mini 4x4');
    await expectRead(draw(parts).webp(), parts);
    expect(handlers()).toEqual(before);
  });

  it('reads dark rounded tiles that touch the edge, with entries in another colour', async () => {
    const parts = position('Singles', 4);
    await expectRead(draw(parts, { ...DARK, ground: '#262a35', tiles: 0.07, margin: [0, 100] }).png(), parts);
  });

  it.each(['fixed', 'keypad', 'packed'] as const)('reads %s pencil marks, and bold givens', async (marks) => {
    const start = position('Mini 6x6', 3);
    const { solution } = examine(createGrid(start));
    const candidates = createGrid(start).candidates.map((all, cell) => all & (0b101101 | (1 << (solution[cell] - 1))));
    const parts = { ...start, candidates };
    await expectRead(draw(parts, { marks, givenFont: FONTS.bold, entry: '#111', border: false }).png(), parts);
  });

  it('reads a tilted, blurred photograph that lies on its side', async () => {
    const parts = position('Mini 6x6');
    const page = await draw(parts, { page: '#ddd', ground: '#ddd', thin: '#777' }).png().toBuffer();
    await expectRead(sharp(page).rotate(101, { background: '#753' }).blur(1.2).jpeg(), parts);
  });

  it('follows EXIF, even where it mirrors', async () => {
    const parts = position('Mini 4x4');
    const mirrored = await draw(parts).flop().png().toBuffer();
    await expectRead(sharp(mirrored).withMetadata({ orientation: 2 }).jpeg(), parts);
  });

  it.each([
    ['Killer 6x6', { cages: 'coloured' }],
    ['Jigsaw killer 6x6', { cages: 'dashed' }],
    ['Diagonal', {}],
  ] as const)('reads the rules of %s', async (name, style) => {
    const parts = position(name);
    await expectRead(draw(parts, style).png(), parts);
  });

  it('keeps a wrong digit that is clearly written', async () => {
    const { rules, givens } = position('Mini 6x6');
    const entries = givens.map((_, cell) => (cell === 0 ? 5 : 0));
    expect(await readPicture(await draw({ rules, givens, entries }).png().toBuffer())).toEqual({
      parts: { rules, givens, entries },
      unsure: [],
    });
  });

  it('doubts a killer whose sums do not add up', async () => {
    const { rules, givens } = position('Killer 6x6');
    const cages = rules.cages.map((cage, at) => (at ? cage : { ...cage, sum: cage.sum - 1 }));
    const reading = await readPicture(
      await draw({ rules: { ...rules, cages }, givens })
        .png()
        .toBuffer(),
    );
    expect(reading.doubt).toMatch(/cages/);
    expect(reading.unsure).toContain(0);
  });

  it('frees all that it takes from OpenCV', async () => {
    const bytes = await draw(position('Mini 4x4')).png().toBuffer();
    await readPicture(bytes);
    // Every Mat comes from the constructor or, when OpenCV makes it, from Object.create.
    const made = [];
    const { Mat } = cv;
    const noted = (mat) => made[made.push(mat) - 1];
    cv.Mat = new Proxy(Mat, { construct: (_, args) => noted(new Mat(...args)) });
    const { create } = Object;
    Object.create = (...args) => noted(create(...args));
    await readPicture(bytes).finally(() => {
      cv.Mat = Mat;
      Object.create = create;
    });
    const mats = made.filter((value) => value instanceof Mat);
    expect(mats.length).toBeGreaterThan(100);
    expect(mats.filter((mat) => !mat.isDeleted())).toHaveLength(0);
  });
});

describe('refusing a picture', () => {
  const blank = (width: number, height: number) =>
    sharp({ create: { width, height, channels: 3, background: '#fff' } });
  const lines = Array.from({ length: 17 }, (_, at) => `M20 ${20 + 30 * at}h480M${20 + 30 * at} 20v480`).join('');
  const large = Buffer.from(`<svg width="520" height="520"><path d="${lines}" stroke="#000"/></svg>`);
  const whole = () => draw(position('Mini 4x4')).jpeg().toBuffer();
  /** Says in its header that it has 11,000 pixels each way. */
  const huge = async () => {
    const bytes = await whole();
    const frame = bytes.indexOf(Buffer.from([0xff, 0xc0]));
    for (const at of [5, 7]) bytes.writeUInt16BE(11_000, frame + at);
    return bytes;
  };

  it.each([
    ['no-grid', /No Sudoku grid/, () => blank(300, 200).png().toBuffer()],
    ['no-grid', /No Sudoku grid/, () => blank(1, 1).png().toBuffer()],
    [
      'no-grid',
      /part of a grid/,
      async () =>
        sharp(await draw(position('Singles')).png().toBuffer())
          .extract({ left: 0, top: 0, width: 560, height: 566 })
          .toBuffer(),
    ],
    ['unsupported-size', /16x16/, () => sharp(large).png().toBuffer()],
    ['damaged-picture', /damaged/, async () => (await whole()).subarray(0, 2500)],
    ['picture-too-large', /110 megapixels/, huge],
  ])('says %s', async (code, message, make) => {
    await expect(readPicture(await make())).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });
});
