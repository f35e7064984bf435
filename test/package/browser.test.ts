// The installed package in a browser, built as docs/library.md says and with no configuration.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, describe, expect, it } from 'vitest';
import { applyStep, generate, hint, parse, solve, techniques } from '../../src/index.ts';
import { ROOT } from '../support/bin.ts';
import { program } from '../support/programs.ts';
import { PUZZLES } from '../support/puzzles.ts';
import { projectWithPackage } from './installed.ts';

const executable = program('chromium', 'chromium-browser', 'google-chrome');

const BUILDS = {
  esbuild: 'esbuild index.html style.css main.js worker.js --bundle --format=esm --loader:.html=copy --outdir=dist',
  Vite: 'vite build',
};

/** A script that uses these exports, as esbuild bundles it for a page, and the files that went into it. */
function bundleOf(project: string, names: string) {
  const { outputFiles, metafile, warnings } = buildSync({
    stdin: { contents: `export { ${names} } from 'stepdoku';`, resolveDir: project },
    ...{ bundle: true, globalName: 'stepdoku', write: false, metafile: true },
  });
  expect(warnings).toEqual([]);
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  return {
    script: outputFiles[0].text,
    files: inputs.flatMap(([file, { bytesInOutput }]) => (bytesInOutput ? file : [])),
  };
}

it('a page carries only what it uses', () => {
  const { project } = projectWithPackage();
  const PARTS = {
    xml: /saxes|readers\/xml/,
    drills: /drills/,
    techniques: /stepdoku\/techniques\//,
  };
  const partsIn = (names: string) => {
    const { files } = bundleOf(project, names);
    return Object.keys(PARTS).filter((part) => files.some((file) => PARTS[part].test(file)));
  };
  expect(partsIn('parse, solve, hint, rate, generate, techniques')).toEqual(['techniques']);
  expect(partsIn('toSvg, applyStep, check')).toEqual([]);
  expect(partsIn('parseAll')).toEqual(['xml']);
});

describe.skipIf(executable.absent)('in Chromium', () => {
  let browser: Browser;
  afterAll(() => browser?.close());

  async function newPage() {
    browser ??= await chromium.launch({ executablePath: executable.path });
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => faults.push(message.text()));
    return { page, faults };
  }

  it('every function gives what it gives in Node', async () => {
    const library = await import('../../src/index.ts');
    const { page, faults } = await newPage();
    await page.addScriptTag({ content: bundleOf(projectWithPackage().project, Object.keys(library).join()).script });
    const xml = `<?xml version="1.0"?><opensudoku><game data="${PUZZLES.xWing.replaceAll('.', '0')}"/></opensudoku>`;
    const use = (stepdoku, [line, xml]) => {
      const grid = stepdoku.parse(line);
      const { steps } = stepdoku.hint(grid);
      return JSON.stringify([
        ...['solve', 'nextStep', 'allSteps', 'rate', 'check', 'toSvg'].map((name) => stepdoku[name](grid)),
        ...[stepdoku.verify(stepdoku.solve(grid)), stepdoku.generate({ seed: 1, variant: 'killer', size: 4 })],
        ...[stepdoku.format(stepdoku.applyStep(grid, steps[0]), 'pencilmarks'), stepdoku.toSvg(grid, steps[0])],
        ...[stepdoku.parseAll(xml), stepdoku.parseAll(`"${line}","a, b"`), stepdoku.techniques()],
      ]);
    };
    const input = [PUZZLES.xWing, xml];
    expect(await page.evaluate(`(${use})(stepdoku, ${JSON.stringify(input)})`)).toBe(use(library, input));
    expect(parse(xml)).toEqual(parse(PUZZLES.xWing));
    await expect(page.evaluate(`stepdoku.parse(${JSON.stringify(xml)})`)).rejects.toThrow(/only parseAll reads/);
    expect(faults).toEqual([]);
  });

  it.each(Object.entries(BUILDS))('the example page, built by %s, shows hints and lessons', async (_, command) => {
    expect(readFileSync(join(ROOT, 'docs/library.md'), 'utf8')).toContain(`npx ${command}`);
    const { project, installed } = projectWithPackage();
    cpSync(join(installed, 'docs/examples/page'), project, { recursive: true });
    const [tool, ...args] = command.split(' ');
    execFileSync(join(ROOT, 'node_modules/.bin', tool), args, { cwd: project, stdio: 'pipe' });

    const { page, faults } = await newPage();
    await page.route('**', (route) =>
      route.fulfill({ path: join(project, 'dist', new URL(route.request().url()).pathname) }),
    );
    await page.goto('http://localhost/index.html?seed=7');
    const click = async (name: string) => {
      await page.getByRole('button', { name }).click();
      await page.waitForSelector('#controls:enabled');
    };

    const start = generate({ level: 'medium', seed: 7, symmetry: 'rotational' });
    const stuck = solve(start, { techniques: ['singles'] }).steps.reduce(applyStep, start);
    const [step] = hint(stuck).steps;
    await click('Fill in the singles');
    await click('Hint');
    expect(await page.textContent('#explanation')).toBe(step.explanation);
    expect(await page.textContent('#board svg')).toContain(step.picture.parts[0].label);

    await page.click('#lesson summary');
    expect(await page.innerText('#why')).toBe(techniques().find(({ id }) => id === step.technique).lesson.why);

    const digits = () => page.locator('#board svg text').count();
    await click('Apply it');
    const after = await digits();
    expect(await page.isVisible('#lesson')).toBe(false);

    await page.selectOption('#level', 'easy');
    await click('New puzzle');
    await click('Fill in the singles');
    expect([await page.textContent('#title'), (await digits()) < after, faults]).toEqual(['Solved', true, []]);
  });
});
