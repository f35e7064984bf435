import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { BIN, scratchFolder } from './support/command.ts';
import { program } from './support/programs.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(root, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const parallel = program('parallel');

describe.each(pages)('%s', (page) => {
  const text = readFileSync(join(root, page), 'utf8');
  const blocks = (language: string) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);

  it('links only to files that exist', () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
  });

  if (blocks('(?:sh|js)').length === 0) return;
  it('has examples that run', () => {
    const cwd = scratchFolder();
    for (const folder of ['bin', 'node_modules']) mkdirSync(join(cwd, folder));
    symlinkSync(BIN, join(cwd, 'bin/stepdoku'));
    symlinkSync(root, join(cwd, 'node_modules/stepdoku'));
    symlinkSync(join(root, 'docs'), join(cwd, 'docs'));
    const programs = blocks('js').map((code, at) => {
      writeFileSync(join(cwd, `${at}.mjs`), code);
      return `node ${at}.mjs`;
    });
    const commands = blocks('sh').filter((code) => !(parallel.absent && code.startsWith('parallel')));
    const env = { ...process.env, PATH: `${join(cwd, 'bin')}${delimiter}${process.env.PATH}`, STEPDOKU_DATA_DIR: cwd };
    const { status, stderr } = spawnSync('bash', ['-exo', 'pipefail', '-c', [...commands, ...programs].join('\n')], {
      cwd,
      env,
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(0);
  });
});
