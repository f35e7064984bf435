import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder, stepdoku } from '../support/command.ts';
import { program } from '../support/programs.ts';
import { MANY_SOLUTIONS, PUZZLES } from '../support/puzzles.ts';

const HOSTILE = '</title><script>alert(1)</script> & "co"';

const browser = program('chromium', 'chromium-browser', 'google-chrome');
const pdftotext = program('pdftotext');

it('draws a well-formed picture with every given, and the label as text', () => {
  const { stdout } = stepdoku(['convert', '--to', 'svg'], { input: `${PUZZLES.chain} ${HOSTILE}` });
  expect(XMLValidator.validate(stdout)).toBe(true);
  const { svg } = new XMLParser({ htmlEntities: true }).parse(stdout);
  expect(svg.title).toBe(HOSTILE);
  expect(svg.g.text.slice(0, -1).join('')).toBe(PUZZLES.chain.replaceAll('.', ''));
});

it('cuts a caption to the width of its own board', () => {
  const input = ['W', '数'].map((letter) => `.4....4...2..1.. ${letter.repeat(40)}`).join('\n');
  const { svg } = new XMLParser().parse(stepdoku(['convert', '--to', 'svg'], { input }).stdout);
  expect(svg.g.map(({ text }) => text.at(-1))).toEqual([`${'W'.repeat(13)}…`, `${'数'.repeat(13)}…`]);
});

it.skipIf(pdftotext.absent)('prints European alphabets, and warns of others', () => {
  const cwd = scratchFolder();
  const input = `${PUZZLES.singles} Łódź Судоку\n${PUZZLES.xWing} 数独`;
  expect(stepdoku(['convert', '-o', 'book.pdf'], { cwd, input }).stderr).toMatch(/'数独' will print as "\?"/);
  const text = execFileSync(pdftotext.path, ['book.pdf', '-'], { cwd, encoding: 'utf8' });
  expect(text).toMatch(/1\. Łódź Судоку[\s\S]*2\. \?\?/);
});

it('replaces a file only when asked, and never with part of its own puzzles', () => {
  const mixed = `${PUZZLES.chain}\n${PUZZLES.singles.slice(1)}\n${PUZZLES.xWing}\n`;
  const cwd = scratchFolder({ 'out.txt': mixed });
  const convert = (...args: string[]) => stepdoku(['convert', '--to', 'line', '-o', 'out.txt', ...args], { cwd });
  expect(convert(PUZZLES.singles)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(convert('out.txt', '--force').status).toBe(1);
  expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe(mixed);
  expect(convert(PUZZLES.singles, '--force').status).toBe(0);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out.txt'), 'utf8')]).toEqual([['out.txt'], `${PUZZLES.singles}\n`]);
});

it.skipIf(pdftotext.absent)('prints a book with labels, ratings and solutions at the back', () => {
  const cwd = scratchFolder();
  const input = [`${PUZZLES.singles} (Monday) \\`, PUZZLES.xWing, PUZZLES.pointing].join('\n');
  stepdoku(['convert', '--to', 'pdf', '--per-page', '2', '--paper', 'Letter', '-o', 'book.pdf'], { cwd, input });
  const pages = execFileSync(pdftotext.path, ['book.pdf', '-'], { cwd, encoding: 'utf8' }).split('\f').slice(0, -1);
  expect(pages).toEqual([
    expect.stringMatching(/1\. \(Monday\) \\\s+Easy \d+ · SE [\s\S]*Hard \d+/),
    expect.stringMatching(/Medium \d+/),
    expect.stringMatching(/^Solutions/),
  ]);
  expect(readFileSync(join(cwd, 'book.pdf'), 'latin1')).toContain('/MediaBox [0 0 612 792]');
});

it.skipIf(pdftotext.absent)('prints a variant with its rules, and a puzzle that cannot be rated', () => {
  const cwd = scratchFolder();
  const input = [MANY_SOLUTIONS, JSON.stringify({ size: 4, givens: '.4....4...2..1..' })].join('\n');
  const { status, stderr } = stepdoku(['convert', '--no-ratings', '-o', 'book.pdf'], { cwd, input });
  expect([status, stderr]).toEqual([0, expect.stringContaining('Puzzle 1 of the book has more than one solution.')]);
  const [puzzles, solutions] = execFileSync(pdftotext.path, ['book.pdf', '-'], { cwd, encoding: 'utf8' }).split('\f');
  expect(puzzles.match(/Put .*/g)).toEqual(['Put 1 to 4 once each in every row, column and box.']);
  expect(puzzles).not.toMatch(/Easy/);
  // The small grid's sixteen digits, its number and the page's.
  expect(solutions.match(/\d/g)).toHaveLength(18);
});

it.skipIf(browser.absent)('walks a solve in a browser', async () => {
  const cwd = scratchFolder();
  const [{ steps }] = stepdoku(['solve', '--json', '--html', 'walk.html'], {
    cwd,
    input: `${PUZZLES.chain} ${HOSTILE}`,
  }).records();
  const session = await chromium.launch({ executablePath: browser.path });
  onTestFinished(() => session.close());
  const page = await session.newPage();
  const events: string[] = [];
  page.on('pageerror', (error) => events.push(error.message)).on('request', (request) => events.push(request.url()));
  const address = pathToFileURL(join(cwd, 'walk.html')).href;
  await page.goto(address);
  const shown = (selector: string) => page.locator(`section:visible ${selector}`);

  expect(await page.locator('h1').textContent()).toBe(HOSTILE);
  await page.keyboard.press('ArrowRight');
  expect(await shown('code').textContent()).toBe(steps[1].notation);
  await page.keyboard.press('n');
  expect(await shown('code').textContent()).toBe(steps.find(({ eliminations }) => eliminations.length > 0).notation);
  expect(await page.locator('nav summary').first().textContent()).toMatch(/\d+ singles/);
  expect(await page.locator('nav details[open]').count()).toBe(0);

  const chain = steps.findIndex(({ technique }) => technique === 'aic');
  await page.locator(`nav a[href="#step-${chain + 1}"]`).click();
  expect(await shown('.whole path[stroke-dasharray]').count()).toBeGreaterThan(1);
  await page.keyboard.press('ArrowDown');
  expect(await shown('.walk .now').textContent()).toMatch(/Suppose/);
  expect(await shown('text.shown').count()).toBe(1);
  await page.keyboard.press('End');
  expect(await shown('h2').textContent()).toBe('Solved');
  expect(events).toEqual([address]);

  await page.setViewportSize({ width: 500, height: 500 });
  await page.goto('about:blank');
  await page.goto(`${address}#step-3`);
  expect(await page.evaluate('scrollY')).toBe(0);
});
