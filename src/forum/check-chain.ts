// A chain that someone else wrote, checked against a position and turned into an ordinary step.
import { endsOf } from '../../techniques/shared/links/chain.ts';
import type { Board } from '../grid/board.ts';
import { ascending, type Candidate, cellOf, cellsOf, digitOf, type Effects } from '../grid/candidate.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { narrowest } from '../solver/naming.ts';
import type { Position } from '../solver/position.ts';
import type { Repertoire } from '../solver/repertoire.ts';
import { unlocksOf } from '../solver/repertoire.ts';
import { sayCandidates, sayClaim } from '../step/argument/claims.ts';
import { explain, proofOf } from '../step/explained.ts';
import { scopeOf } from '../step/proof/truth.ts';
import type { Step } from '../step/technique.ts';
import { sayCells, sayRemoved } from '../step/wording.ts';
import { hasHeldSet, heldStep, krakenStep, plainChain } from './argued-step.ts';
import { chainStep } from './chain-step.ts';
import { checkBranch, patternsAt } from './check-links.ts';
import { skLoopStep } from './check-sk-loop.ts';
import { joined, withSingles } from './joined-step.ts';
import { postStep } from './post.ts';
import { readEureka } from './read-eureka.ts';
import type { WrittenChain, WrittenText } from './written.ts';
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
  const { written, chains } = withBasicsInMind(position, text);
  const { stated, finish } = written;
  const all = chains.map((chain) => chain.step);
  const useful = all.filter(({ finding }) => sizeOf(finding) > 0);
  const named = useful.map((own) => underItsName(own, repertoire));
  const told = named.map((own) => own.step);
  const step = useful.length > 0 ? withSingles(joined(told, useful), stated.placements) : all[0];
  refuseStrayCells(position, written, all);
  refuseUnshown(board, stated, step.finding);
  if (sizeOf(step.finding) === 0)
    return { missed: NOTHING, remarks: ['Every link holds, but the chain removes nothing.'] };
  const missed = sizeOf(stated) > 0 ? beyond(board, step.finding, stated) : NOTHING;
  const reached = finish && unlocksOf(step, repertoire).finish;
  const remarks = [
    'Every link holds.',
    sizeOf(missed) > 0 && `It also ${sayDoes(board, missed)}.`,
    ...named.flatMap(({ shorter }) =>
      shorter ? `A part of it does as much: ${postStep(board.layout, explain(shorter)).replaceAll('\n', ' ')}.` : [],
    ),
    ...sayLoop(step, chains[0].closed),
    finish === 'singles' && reached === 'basics' && 'Singles alone do not finish the puzzle after it, but basics do.',
    reached === null && `${finish === 'singles' ? 'Singles' : 'Basics'} do not finish the puzzle after it.`,
  ];
  return { step, missed, remarks: remarks.filter((remark) => remark !== false) };
}

/** A chain that has a short cut stays as its author wrote it, and so does one that has its narrowest name already. */
function underItsName(step: Step, repertoire: Repertoire): { step: Step; shorter?: Step } {
  const other = narrowest(step, repertoire);
  if (proofOf(other).length < proofOf(step).length) return { step, shorter: other };
  return { step: other.technique.id === step.technique.id ? step : other };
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
function withBasicsInMind(position: Position, text: string): { written: WrittenText; chains: Steps[] } {
  const checked = (own: Position): ReturnType<typeof withBasicsInMind> => {
    const written = readEureka(own.board, text);
    return { written, chains: written.chains.map((ways) => likeliest(own, ways, written)) };
  };
  const result = orFault(() => checked(position));
  if (!(result instanceof PuzzleError)) return result;
  if (result.code === 'bad-chain' || orFault(() => checked(position.afterBasics())) instanceof PuzzleError)
    throw result;
  const message = `${result.message} The chain does hold once the basic steps are taken.`;
  throw new PuzzleError(result.code, message, { ...result.details, holds: 'after-basics' });
}

/** The first reading that holds and removes something. If none holds, the fault of the one that gets furthest. */
function likeliest(position: Position, ways: readonly WrittenChain[], written: WrittenText): Steps {
  const faults: PuzzleError[] = [];
  let idle: Steps | undefined;
  for (const way of ways) {
    const result = orFault(() => soundSteps(position, way, written));
    if (result instanceof PuzzleError) faults.push(result);
    else if (sizeOf(result.step.finding) > 0) return result;
    else if (faults.length === 0) idle ??= result;
  }
  if (idle) return idle;
  throw faults.reduce((a, b) => (Number(b.details.link) > Number(a.details.link) ? b : a));
}

function soundSteps(position: Position, chain: WrittenChain, written: WrittenText): Steps {
  const { board } = position;
  const ring = skLoopStep(position, chain);
  if (ring) return { step: ring };
  const setting = { namesPattern: written.namesPattern, isCase: chain.length > 1 };
  const branches = chain.map((branch) => checkBranch(position, branch, setting));
  if (branches.length > 1) return { step: krakenStep(position, branches) };
  const stated = [...written.stated.eliminations, ...(branches[0].exit ?? [])].filter((item) =>
    board.hasCandidate(item),
  );
  if (hasHeldSet(branches[0])) return { step: heldStep(board, branches[0], stated) };
  const plain = plainChain(branches);
  const { links, loop, clashes } = plain;
  const step = chainStep(board, plain, stated);
  const closing = !loop && links.length > 1 && weakLink(board, ...endsOf(plain));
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

/** A heading may name the cells of the chain, of its victims and of its pattern. Any other cell would go unread. */
function refuseStrayCells(
  position: Position,
  { chains, headed, namesPattern }: WrittenText,
  steps: readonly Step[],
): void {
  if (headed.length === 0) return;
  const { board } = position;
  const patterns = namesPattern ? patternsAt(position) : [];
  const used = [
    ...chains.flat(2).flatMap(({ nodes }) => nodes.flat().flatMap(({ cells }) => cells)),
    ...steps.flatMap(({ finding }) => cellsOf([...finding.placements, ...finding.eliminations])),
    ...steps.flatMap(proofOf).flatMap((truth) => cellsOf(scopeOf(board.layout, truth))),
    ...patterns.flatMap((fact) =>
      fact.reason(board, '', fact.alternatives[0]).fact.parts.flatMap(({ cells = [] }) => cells),
    ),
  ];
  const strays = ascending(headed).filter((cell) => !used.includes(cell));
  if (strays.length === 0) return;
  const message = `The words ahead of the chain were not read: they name ${sayCells(board.layout, strays)}, which it does not use.`;
  throw new PuzzleError('bad-chain', message);
}

/** Authors often name cells that have lost the digit already, or that hold it. */
function refuseUnshown(board: Board, stated: Effects, shown: Effects): void {
  const { layout } = board;
  const after = board.after(shown);
  const isPlaced = (item: Candidate): boolean => after.value(cellOf(item)) === digitOf(item);
  const placements = stated.placements.filter((item) => !isPlaced(item));
  const eliminations = stated.eliminations.filter((item) => after.hasCandidate(item) || isPlaced(item));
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
