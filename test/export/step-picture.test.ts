import { execFileSync } from 'node:child_process';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { worksheetOf } from '../../src/cli/book.ts';
import { htmlPage } from '../../src/export/html.ts';
import { HATCH_COLOUR, LINK_COLOURS } from '../../src/export/palette.ts';
import { stepSvg } from '../../src/export/svg.ts';
import { solve } from '../../src/solver/solve.ts';
import { pictureFile } from '../../src/system/picture-file.ts';
import { program } from '../support/programs.ts';
import { example } from '../ui/examples.ts';

const pdftotext = program('pdftotext');
const { grids, steps, indexOf } = example('XY-Chain');
const at = (id: string) => ({ grid: grids[indexOf(id)], step: steps[indexOf(id)], withMarks: true });
const [single, chain] = [at('hidden-single'), at('xy-chain')];
const count = (text: string, part: string) => text.split(part).length - 1;

it('draws a chain with an arrow for each link, and its notation', () => {
  const svg = stepSvg(chain.grid, chain.step);
  expect(XMLValidator.validate(svg)).toBe(true);
  const strong = chain.step.picture.links.filter((link) => link.strong).length;
  expect(count(svg, `fill="${LINK_COLOURS.strong}"`)).toBe(strong);
  expect(count(svg, `fill="${LINK_COLOURS.weak}"`)).toBe(strong - 1);
  const [, ...notation] = new XMLParser({ htmlEntities: true, trimValues: false }).parse(svg).svg.g.at(-1).text;
  expect(notation.join('')).toBe(chain.step.notation);
});

it('crosses out the cells that a hidden single rules out, in a picture and in a page', () => {
  const crosses = (text: string) =>
    [...text.matchAll(new RegExp(`d="(M[\\d.]+ [^"]*)" fill="none" stroke="${HATCH_COLOUR}"`, 'g'))].map(
      ([, path]) => count(path, 'M') / 2,
    );
  const expected = single.step.picture.hatching.flatMap(({ cells }) => cells).length;
  expect(expected).toBeGreaterThan(1);
  expect(crosses(stepSvg(single.grid, single.step))).toEqual([expected]);
  const page = htmlPage(solve(grids[0], DEFAULT_PIPELINE), { title: '', rating: '', ending: '' });
  expect(crosses(page.split('<section')[indexOf('hidden-single') + 1])).toEqual([expected]);
});

it('saves a step by the extension of its file', async () => {
  const svg = await pictureFile('step.svg', chain.grid, chain.step);
  const png = Buffer.from(await pictureFile('step.PNG', chain.grid, chain.step));
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)[1]));
  await expect(pictureFile('step.jpg', chain.grid)).rejects.toThrow('step.jpg must end in .svg or .png.');
});

it.skipIf(pdftotext.absent)('prints a worksheet with the answers at the back, however long they are', async () => {
  const lines = Array.from({ length: 150 }, (_, at) => ({ number: at + 1, text: `Reason ${at + 1} holds.` }));
  const long = { ...chain, step: { ...chain.step, words: { ...chain.step.words, lines } } };
  const input = await worksheetOf({ title: 'Week 3', task: 'Find the step.', exercises: [long, single] });
  const [questions, ...answers] = execFileSync(pdftotext.path, ['-', '-'], { input, encoding: 'utf8' }).split('\f');
  expect(questions).toMatch(/^Week 3\s+Find the step\./);
  expect(questions).not.toMatch(/Chain|Single/);
  expect(answers.join('').match(/Reason \d+ holds/g)).toHaveLength(150);
  expect(answers.at(-2)).toContain('2. Hidden Single');
});
