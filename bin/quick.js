// Runs a text command from the CommonJS bundle, with the code that V8 compiled for it when the bundle was made.
// Importing Node's modules would load every lazy part of each, so they are asked for directly.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire, wrap } = process.getBuiltinModule('node:module');
const { Script } = process.getBuiltinModule('node:vm');

const TEXT_COMMANDS = ['solve', 'hint', 'why', 'rate', 'check', 'verify', 'generate', 'convert', 'techniques'];

const core = `${import.meta.dirname}/../dist/quick/core.cjs`;
/** Compiled code suits only the Node that made it. With any other, the script is compiled as usual. */
const cache = `${core}.${process.version}-${process.platform}-${process.arch}.cache`;

export function isQuick(command) {
  return TEXT_COMMANDS.includes(command) && existsSync(core);
}

export function runQuick() {
  const require = createRequire(core);
  const filename = require.resolve(core);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  if (process.env.STEPDOKU_WRITE_CODE_CACHE) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
  const module = { exports: {}, loaded: true };
  require.cache[filename] = module;
  script.runInThisContext()(module.exports, require, module, filename);
  require('./cli.cjs');
}
