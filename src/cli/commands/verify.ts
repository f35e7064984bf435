import type { Command } from 'commander';
import { checkJsonLimits } from '../../formats/extents.ts';
import { limitOf } from '../../formats/limits.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { type Verified, verifyWithin } from '../../library/verify.ts';
import { counted } from '../../step/wording.ts';
import { readLines } from '../../system/text-input.ts';
import { addEncodingFlag, addExamples, addJsonFlag, type ReadFlags } from '../flags.ts';
import { inputName } from '../input.ts';
import { emit, failure, type Outcome } from '../outcome.ts';
import { addLimitFlags, type LimitFlags, limitsOf } from '../pipeline-flags.ts';

type VerifyFlags = ReadFlags & LimitFlags;

interface Numbered {
  line: number;
  text: string;
}

export function define(command: Command): void {
  command
    .description('check the proofs and claims of --json output from solve, why, hint or chain')
    .argument('[log]', 'a file of logs, or - for standard input')
    .action(verifyLogs);
  addExamples(addEncodingFlag(addJsonFlag(addLimitFlags(command))), [
    'verify log.json',
    'solve puzzles.txt --json | stepdoku verify -',
  ]);
}

async function verifyLogs(argument: string | undefined, flags: VerifyFlags): Promise<void> {
  const { json, encoding } = flags;
  const name = inputName(argument, 'a log');
  const file = name === '-' ? undefined : name;
  let seen = false;
  for await (const { line, text } of documents(readLines(name, encoding))) {
    seen = true;
    emit([outcomeOf(text, line, flags, file)]);
  }
  if (!seen)
    emit([failure({ line: 1 }, new PuzzleError('empty-input', 'The input is empty: it holds no log.'), json, file)]);
}

/** A log a line, or one laid out by a JSON formatter: from a line that is only `{` to one that is only `}`. */
async function* documents(lines: AsyncIterable<Numbered>): AsyncGenerator<Numbered> {
  let open: { line: number; pieces: string[]; length: number } | undefined;
  for await (const { line, text } of lines) {
    if (!open && text.trim() === '') continue;
    open ??= { line, pieces: [], length: 0 };
    // What lies past the limit is passed over, and the log is refused for its length.
    if (open.length <= limitOf('document')) {
      open.pieces.push(text.trim());
      open.length += text.trim().length;
    }
    if (open.line === line ? text.trim() === '{' : text.trimEnd() !== '}') continue;
    yield { line: open.line, text: open.pieces.join('') };
    open = undefined;
  }
  if (open) yield { line: open.line, text: open.pieces.join('') };
}

function sayVerified({ puzzle, rules, proved, guesses, entries, removed }: Verified): string {
  const guessed = guesses > 0 ? `, ${counted(guesses, 'guess', 'guesses')} confirmed by search` : '';
  const unproved = [entries && counted(entries, 'entry', 'entries'), removed && counted(removed, 'removed candidate')];
  const head =
    entries || removed ? `; it starts from ${unproved.filter(Boolean).join(' and ')}, which no step proves` : '';
  const kind = rules ? ` as a ${rules.join(' ')} puzzle, not a classic one` : '';
  return `${puzzle}  ok${kind}: ${counted(proved, 'step')} proved${guessed}${head}`;
}

function outcomeOf(text: string, line: number, flags: VerifyFlags, file: string | undefined): Outcome {
  const { json } = flags;
  const verified = orFault(() => verifyWithin(parsed(text), limitsOf(flags)));
  if (verified instanceof PuzzleError) return failure({ line }, verified, json, file);
  const { puzzle, ...counts } = verified;
  return { text: json ? JSON.stringify({ puzzle, verified: true, ...counts }) : sayVerified(verified) };
}

function parsed(text: string): unknown {
  checkJsonLimits(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new PuzzleError('bad-log', 'This is not whole JSON. `stepdoku solve PUZZLE --json` writes a log.');
  }
}
