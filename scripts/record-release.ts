// Records what a built release does, for test/promises to hold every later one to.
// Usage: npx tsx scripts/record-release.ts RELEASE_FOLDER OUTPUT_FOLDER
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import examples from '../fixtures/examples.json' with { type: 'json' };
import { commandsIn, fieldsOf, flagsIn, type Run } from './release-record.ts';

const [release, output] = process.argv.slice(2);

function stepdoku(args: readonly string[], input = ''): { status: number | null; stdout: string } {
  return spawnSync(process.execPath, [join(release, 'bin/stepdoku.js'), ...args], { input, encoding: 'utf8' });
}

const linesOf = (args: readonly string[], input?: string): string[] => stepdoku(args, input).stdout.trim().split('\n');
const example = (name: string): string => JSON.stringify(examples.find((each) => each.name === name)?.puzzle);

const HARD = '9...4....7..5.3.......7..........52...9.....33.12.5..4..8....46..5...9...63....1.';
const RECTANGLE = '.2..1..7.6.....3.2.59.8.........6...3..7.48..2..3.....9...........47..5.8......64';
const CHAIN = '........2..1.78.....76.93......8.....5....9.7.....7.152...........4.5...479.6....';
const MINI = '.4....4...2..1..';
const MANY = '1234............';
const MIXED = `${HARD} Monday\n99${HARD.slice(2)}\n`;

/** The position at which singles run out, so that a log from it is short. */
function pastSingles(puzzle: string): string {
  return JSON.stringify(JSON.parse(linesOf(['solve', puzzle, '--techniques', 'singles', '--json'])[0]).position);
}

const LINKED = pastSingles(CHAIN);
const LINKS: string = JSON.parse(linesOf(['hint', LINKED, '--json', '--techniques', 'aic'])[0]).steps[0].notation;

/** `facts` are the fields whose values cannot depend on the choice of steps. */
function run(command: string, input: string, facts: readonly string[], ...more: string[]): Run {
  const args = [...command.split(' '), ...more];
  const { status, stdout } = stepdoku(args, input);
  const records = stdout.trim().split('\n');
  return {
    ...{ args, input, status },
    records: records.map((line) => {
      const record = JSON.parse(line);
      return { fields: fieldsOf(record), facts: Object.fromEntries(facts.map((name) => [name, record[name]])) };
    }),
  };
}

const LOG = ['puzzle', 'label', 'line', 'start', 'status', 'solution', 'question'];
const PUZZLE = ['size', 'givens', 'placed', 'candidates', 'boxes', 'diagonals', 'regions', 'cages', 'solution'];

const runs = [
  run('solve --json', MIXED, [...LOG, 'guesses']),
  run('--json --techniques singles', HARD, LOG),
  run('solve --json --short --without uniqueness --with fish --time-limit 50 --work-limit 500', HARD, LOG),
  run('solve --json --preset se', HARD, LOG),
  run('solve --json --variant latin --full-candidates', MANY, LOG),
  run('hint --json --all', pastSingles(HARD), ['puzzle']),
  run('why - r1c2 3 --json', HARD, LOG),
  run('rate --json --jobs 1', MIXED, ['puzzle', 'label', 'se', 'guesses']),
  run('check --json --method plain', `${MINI}\n${MANY}\n`, ['puzzle', 'solutions', 'solution', 'other', 'guesses']),
  run('verify --json', linesOf(['solve', MINI, '--json'])[0], ['puzzle', 'verified', 'proved', 'guesses']),
  run('generate --json --seed 1 --count 2 --symmetry rotational', '', PUZZLE),
  run('generate --json --seed 1 --level medium --variant killer,jigsaw --size 6', '', ['size']),
  run('convert --json', `${pastSingles(HARD)}\n${example('Jigsaw killer 6x6')}\n${example('Diagonal')}`, PUZZLE),
  run('hint --json --pictures --post', pastSingles(HARD), ['puzzle', 'start']),
  run('hint --json --all --sort effort --step 1 --techniques singles', HARD, ['puzzle']),
  run('solve --json --path easiest --encoding cp1252', HARD, LOG),
  run('chain --json -', LINKED, ['puzzle', 'missed'], LINKS),
  run('backdoors --json --basics', CHAIN, ['puzzle', 'backdoors']),
  run('check --json --repair', `${MANY}\n${HARD.replace('9...4', '92..4')}\n`, ['puzzle', 'solutions']),
  run('select --json --unique --sort se --level hard', `${HARD}\n${HARD}\n${CHAIN}\n`, ['givens', 'solution', 'se']),
  run('techniques --json --techniques x-wing', '', []),
];
// Any number of techniques may be added, so one line stands for all.
runs.at(-1)?.records.splice(1);

const logs = [
  linesOf(['solve', pastSingles(RECTANGLE), '--json', '--path', 'shortest']),
  linesOf(['solve', pastSingles(CHAIN), '--json', '--techniques', 'intersections,aic']),
  linesOf(['why', pastSingles(HARD), 'r1c2', '--json']),
  linesOf(['hint', pastSingles(CHAIN), '--json', '--pictures']),
  linesOf(['hint', pastSingles(HARD), '--json', '--all', '--techniques', 'singles,intersections,subsets']),
  linesOf(['chain', LINKED, LINKS, '--json']),
  linesOf(['solve', MANY, '--json']),
].flat();

const familiesOf = (args: readonly string[]): object =>
  Object.fromEntries(
    linesOf(['techniques', '--json', ...args])
      .map((line) => JSON.parse(line))
      .map(({ id, family }) => [id, family]),
  );

const surface = {
  flags: Object.fromEntries(
    commandsIn(stepdoku(['--help']).stdout).map((name) => [name, flagsIn(stepdoku([name, '--help']).stdout)]),
  ),
  techniques: familiesOf([]),
  seTechniques: familiesOf(['--preset', 'se']),
  lessons: linesOf(['learn', '--list']).flatMap((line) => /^ {2}([a-z\d-]+) /.exec(line)?.[1] ?? []),
};

writeFileSync(join(output, 'surface.json'), `${JSON.stringify(surface, null, 1)}\n`);
writeFileSync(join(output, 'runs.jsonl'), runs.map((each) => `${JSON.stringify(each)}\n`).join(''));
writeFileSync(join(output, 'logs.jsonl'), `${logs.join('\n')}\n`);
