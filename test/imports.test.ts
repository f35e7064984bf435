import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/bin.ts';
import { scratchFolder } from './support/command.ts';

/** A file, what it imports, and the rule that must refuse it, if any. */
const CASES = [
  ['techniques/fish/a.ts', '../wings/x.ts', 'noRestrictedImports'],
  ['techniques/fish/b.ts', '../index.ts', 'noRestrictedImports'],
  ['techniques/fish/c.ts', '../../src/grid/advance.ts', 'noRestrictedImports'],
  ['techniques/fish/d.ts', '../../src/solver/x.ts', 'noRestrictedImports'],
  ['techniques/fish/e.ts', '../shared/links/x.ts'],
  ['techniques/fish/search/a.ts', '../../wings/search/x.ts', 'noRestrictedImports'],
  ['techniques/fish/search/b.ts', '../../../src/step/x.ts'],
  ['techniques/shared/a.ts', '../fish/x.ts', 'noRestrictedImports'],
  ['techniques/shared/links/a.ts', '../../killer/x.ts', 'noRestrictedImports'],
  ['techniques/shared/links/b.ts', '../sets/x.ts'],
  ['techniques/explainer/a.ts', '../fish/x.ts'],
  ['techniques/explainer/b.ts', '../../src/solver/x.ts', 'noRestrictedImports'],
  ['techniques/explainer/search/a.ts', '../../wings/x.ts'],
  ['src/grid/a.ts', '../step/x.ts', 'noRestrictedImports'],
  ['src/solver/search/a.ts', '../../../techniques/index.ts', 'noRestrictedImports'],
  ['src/solver/b.ts', '../grid/board-index.ts', 'noRestrictedImports'],
  ['src/library/a.ts', 'node:fs', 'noNodejsModules'],
  ['src/library/b.ts', '../picture/x.ts', 'noRestrictedImports'],
  ['src/picture/a.ts', 'node:fs'],
  ['src/system/a.ts', 'node:fs'],
  ['src/system/b.ts', 'ink', 'noRestrictedImports'],
  ['src/ui/a.ts', '../cli/x.ts', 'noRestrictedImports'],
  ['techniques/shared/b.ts', './c.ts', 'noImportCycles'],
  ['techniques/shared/c.ts', 'type ./b.ts', 'noImportCycles'],
  // The table of screens is typed by the screens, and they by it.
  ['src/ui/d.ts', './e.ts'],
  ['src/ui/e.ts', 'type ./d.ts'],
  ['src/ui/b.ts', './c.ts', 'noImportCycles'],
  ['src/ui/c.ts', './b.ts', 'noImportCycles'],
];

test('Biome refuses each import that runs against the layers, and no other', () => {
  const cwd = scratchFolder({ 'package.json': '{}' });
  cpSync(join(ROOT, 'biome.json'), join(cwd, 'biome.json'));
  for (const [file, specifier] of CASES) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    const code = specifier.startsWith('type ')
      ? `import type { X } from '${specifier.slice(5)}';\n\nexport type Y = X;\n`
      : `import { x } from '${specifier}';\n\nexport const y = x;\n`;
    writeFileSync(join(cwd, file), code);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', '--vcs-enabled=false'], {
    cwd,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/title=lint\/\w+\/(\w+),file=.*?((?:src|techniques)\/[^,]+)/g)].map(
    ([, rule, file]) => [file, rule],
  );
  expect(refused.sort()).toEqual(CASES.flatMap(([file, , rule]) => (rule ? [[file, rule]] : [])).sort());
});
