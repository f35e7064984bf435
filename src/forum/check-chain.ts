// A chain that someone else wrote, checked against a position and turned into an ordinary step.
import { endsOf } from '../../techniques/shared/links/chain.ts';
import type { Board } from '../grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { isSingle } from '../grid/digits.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import type { Position } from '../solver/position.ts';
import { unlocksOf } from '../solver/unlocks.ts';
import { sayCandidates, sayClaim } from '../step/argument/claims.ts';
import type { Step } from '../step/technique.ts';
import { sayRemoved } from '../step/wording.ts';
import { chainStep } from './chain-step.ts';
import { checkLinks, type SoundBranch } from './check-links.ts';
import { skLoopStep } from './check-sk-loop.ts';
import { krakenStep } from './kraken-step.ts';
import { underItsName } from './named-steps.ts';
import { readEureka, type WrittenChain } from './read-eureka.ts';
import { weakLink } from './written-links.ts';

interface CheckedChain {
  /** Absent if the chain is sound and changes nothing. */
  readonly step?: Step;
  /** What it does that its author, who drew some conclusion, did not say. */
  readonly missed: Effects;
  /** The verdict, in sentences. */
  readonly remarks: readonly string[];
}

const NOTHING: Effects = { placements: [], eliminations: [] };

/** Throws a PuzzleError: `bad-chain` if the text cannot be read, else `bad-link`, `bad-cases` or `bad-conclusion`. */
export function checkChain(position: Position, text: string): CheckedChain {
  const { board, repertoire } = position;
  const written = readEureka(board.layout, text);
  const { stated, finish } = written;
  const steps = withBasicsInMind(position, written);
  const { closed } = steps;
  const step = underItsName(steps.step);
  refuseUnshown(board, stated, step.finding);
  if (sizeOf(step.finding) === 0)
    return { missed: NOTHING, remarks: ['Every link holds, but the chain removes nothing.'] };
  const missed = sizeOf(stated) > 0 ? beyond(board, step.finding, stated) : NOTHING;
  const reached = finish && unlocksOf(step, repertoire).finish;
  const remarks = [
    'Every link holds.',
    sizeOf(missed) > 0 && `It also ${sayDoes(board, missed)}.`,
    ...sayLoop(step, closed),
    finish === 'singles' && reached === 'basics' && 'Singles alone do not finish the puzzle after it, but basics do.',
    reached === null && `${finish === 'singles' ? 'Singles' : 'Basics'} do not finish the puzzle after it.`,
  ];
  return { step, missed, remarks: remarks.filter((remark) => remark !== false) };
}

function sizeOf({ placements, eliminations }: Effects): number {
  return placements.length + eliminations.length;
}

/** The step as it is written, and as a loop if its ends would close. */
interface Steps {
  readonly step: Step;
  readonly closed?: Step;
}

/** A forum takes the basics as done, so a link often fails only because it is tried on the bare givens. */
function withBasicsInMind(position: Position, written: WrittenChain): Steps {
  const result = orFault(() => soundSteps(position, written));
  if (!(result instanceof PuzzleError)) return result;
  if (orFault(() => soundSteps(position.afterBasics(), written)) instanceof PuzzleError) throw result;
  const message = `${result.message} The chain does hold once the basic steps are taken.`;
  throw new PuzzleError(result.code, message, { ...result.details, holds: 'after-basics' });
}

function soundSteps(position: Position, written: WrittenChain): Steps {
  const { board } = position;
  const ring = skLoopStep(position, written);
  if (ring) return { step: ring };
  const branches = checkLinks(position, written);
  if (branches.length > 1) return { step: krakenStep(position, branches) };
  const [{ links, loop, clashes, exit = [] }]: readonly SoundBranch[] = branches;
  const stated = [...written.stated.eliminations, ...exit].filter((item) => board.hasCandidate(item));
  const step = chainStep(board, { links, loop, clashes }, stated);
  const closing = !loop && links.length > 1 && weakLink(board, ...endsOf(branches[0]));
  if (!closing) return { step };
  const closed = chainStep(board, { links, loop: true, clashes: [...clashes, ...closing] }, stated);
  const shows = ({ finding }: Step): boolean => stated.every((item) => finding.eliminations.includes(item));
  return sizeOf(step.finding) > 0 && (shows(step) || !shows(closed)) ? { step, closed } : { step: closed };
}

function sayDoes({ layout }: Board, { placements, eliminations }: Effects): string {
  if (placements.length > 0) return `places ${sayCandidates(layout, placements, 'and')}`;
  return `removes ${sayRemoved(layout, eliminations) || 'nothing'}`;
}

function sayLoop({ board, finding }: Step, closed: Step | undefined): string[] {
  const more = closed?.finding.eliminations.filter((item) => !finding.eliminations.includes(item)) ?? [];
  if (more.length === 0) return [];
  return [`Its ends close a loop. Ended with "- loop", it also ${sayDoes(board, { ...NOTHING, eliminations: more })}.`];
}

/** Authors often give the single that a removal leaves, and cells that have lost the digit already. */
function refuseUnshown(board: Board, stated: Effects, shown: Effects): void {
  const { layout } = board;
  const after = board.after(shown);
  const isLeft = (item: Candidate): boolean => {
    const [cell, digit] = [cellOf(item), digitOf(item)];
    if (!after.has(cell, digit)) return after.value(cell) === digit;
    return isSingle(after.candidates(cell)) || layout.housesOf[cell].some((own) => isSingle(after.places(own, digit)));
  };
  const placements = stated.placements.filter((item) => !isLeft(item));
  const left = after.after({ placements: stated.placements.filter(isLeft), eliminations: [] });
  const eliminations = stated.eliminations.filter(
    (item) => left.hasCandidate(item) || left.value(cellOf(item)) === digitOf(item),
  );
  if (placements.length + eliminations.length === 0) return;
  const claim = sayClaim(
    layout,
    eliminations.length > 0 ? { on: false, candidates: eliminations } : { on: true, candidates: [placements[0]] },
  );
  const message = `Every link holds, but the chain does not show that ${claim}. It ${sayDoes(board, shown)}.`;
  throw new PuzzleError('bad-conclusion', message);
}

function beyond(board: Board, shown: Effects, stated: Effects): Effects {
  const after = board.after(stated);
  return {
    placements: shown.placements.filter((item) => !stated.placements.includes(item)),
    eliminations: shown.eliminations.filter((item) => after.hasCandidate(item)),
  };
}
