import type { Command } from 'commander';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { verify } from '../../library/verify.ts';
import { counted } from '../../step/wording.ts';
import { readLines } from '../../system/text-input.ts';
import { addEncodingFlag, addExamples, addJsonFlag, type ReadFlags } from '../flags.ts';
import { inputName } from '../input.ts';
import { emit, failure, type Outcome } from '../outcome.ts';

interface Numbered {
  line: number;
  text: string;
}

/** A log spread over many lines is gathered up to this many characters. */
const LONGEST_LOG = 256 * 2 ** 20;

export function define(command: Command): void {
  command
    .description('check every proof of a log from `solve --json`')
    .argument('[log]', 'a file of logs, or - for standard input')
    .action(verifyLogs);
  addExamples(addEncodingFlag(addJsonFlag(command)), [
    'verify log.json',
    'solve puzzles.txt --json | stepdoku verify -',
  ]);
}

async function verifyLogs(argument: string | undefined, { json, encoding }: ReadFlags): Promise<void> {
  const name = inputName(argument, 'a log');
  const file = name === '-' ? undefined : name;
  let seen = false;
  for await (const { line, text } of documents(readLines(name, encoding))) {
    seen = true;
    emit([outcomeOf(text, line, json, file)]);
  }
  if (!seen)
    emit([failure({ line: 1 }, new PuzzleError('empty-input', 'The input is empty: it holds no log.'), json, file)]);
}

/** A log a line, or one laid out by a JSON formatter: from a line that is only `{` to one that is only `}`. */
async function* documents(lines: AsyncIterable<Numbered>): AsyncGenerator<Numbered> {
  let open: Numbered | undefined;
  for await (const { line, text } of lines) {
    if (open) open.text += text;
    else if (text.trim()) open = { line, text };
    const isSpread = open?.line === line ? text.trim() === '{' : text.trimEnd() !== '}';
    if (!open || (isSpread && open.text.length < LONGEST_LOG)) continue;
    yield open;
    open = undefined;
  }
  if (open) yield open;
}

function outcomeOf(text: string, line: number, json: boolean | undefined, file: string | undefined): Outcome {
  try {
    const { puzzle, proved, guesses } = verify(parsed(text));
    if (json) return { text: JSON.stringify({ puzzle, verified: true, proved, guesses }) };
    const guessed = guesses > 0 ? `, ${counted(guesses, 'guess', 'guesses')} confirmed by search` : '';
    return { text: `${puzzle}  ok: ${counted(proved, 'step')} proved${guessed}` };
  } catch (error) {
    if (error instanceof PuzzleError) return failure({ line }, error, json, file);
    throw error;
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new PuzzleError('bad-log', 'This is not whole JSON. `stepdoku solve PUZZLE --json` writes a log.');
  }
}
