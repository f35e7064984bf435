import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readGoldenTexts } from '../../scripts/golden-texts.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';

const position = readGoldenTexts('als-aic')[0].position as string;
const CHAIN = '(6=9)r9c9 - r4c9 = r4c56 - (9=6)r2567c4';

describe('chain', () => {
  it('gives a sound chain as a step, posted and drawn', () => {
    const cwd = scratchFolder();
    const flags = ['--json', '--pictures', '--post', '--output', 'step.svg'];
    const { status, records } = stepdoku(['chain', CHAIN, ...flags], { cwd, input: position });
    const [{ steps, post }] = records();
    expect(status).toBe(0);
    expect(steps).toMatchObject([{ technique: 'als-aic', eliminations: [{ cell: 'r9c4', digit: 6 }] }]);
    expect(steps[0].picture.links).toHaveLength(5);
    expect(post).toMatch(/^\[code\].*\(9=2476\)r2567c4 => -6 r9c4$/s);
    expect(readFileSync(join(cwd, 'step.svg'), 'utf8')).toContain('<svg');
  });

  it('names the link that fails', () => {
    const { status, records } = stepdoku(['chain', position, CHAIN.replace('r4c56', 'r4c5'), '--json']);
    expect([status, records()[0].error]).toMatchObject([1, { code: 'bad-link', link: 3 }]);
  });

  it('says when a chain needs the basics first, and takes them if asked', () => {
    const puzzle = '4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........';
    const args = ['chain', puzzle, '4r5c4 = r3c4 - r3c7 = r6c7'];
    expect(stepdoku(args).stderr).toMatch(/Link 1, .* Add --after-basics/);
    expect(stepdoku([...args, '--after-basics']).stdout).toContain('Skyscraper on 4');
  });
});
