import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { cellOf, digitOf } from '../../grid/candidate.ts';
import type { Game } from '../../learn/game/game.ts';
import { type Reason, type Turn, techniquesUsed } from '../../learn/review/review.ts';
import { Pager } from '../board/pager.tsx';
import type { Job } from '../engine/use-job.ts';
import { Tone } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import { Waiting } from '../frame/pages.tsx';
import { useShell } from '../frame/shell.ts';
import { DrillBoard } from '../learn/drill.tsx';
import { useProgress } from '../learn/standing.tsx';
import { gameTitle } from '../play/game-text.ts';
import { sayVariant } from '../puzzle-text.ts';
import { Chart } from './chart.tsx';
import { pagesOf } from './pages.ts';

export const REVIEW_KEYS = [
  bind('accept', 'Try this position again', 'try again'),
  { ...bind('accept', undefined, 'your progress'), action: 'progress' },
  bind('lesson', 'The lesson that goes with it', 'lesson'),
  bind('why', 'The whole reason, step by step', 'why'),
  bind('next', 'Next mistake, hint, leap or long search', 'next moment'),
  bind('previous', 'The previous one'),
];

/**
 * Reviews a solved game, unless its turns are `known`, and enters it in the record of skill. Unlike other jobs this one
 * outlives its screen, and even the program's end, so that leaving at once loses no credit.
 */
export function useReview(game: Game, known?: readonly Turn[]): Pick<Job<'review'>, 'result' | 'failure'> {
  const { engine } = useShell();
  const { record } = useProgress();
  const [review, setReview] = useState<ReturnType<typeof useReview>>({ result: known });
  useLayoutEffect(() => {
    if (known) return undefined;
    let isLeft = false;
    const end = (outcome: typeof review): void => {
      const used = techniquesUsed(outcome.result ?? []).map(({ technique }) => technique);
      record((store, now) => store.recordGame(game, used, now));
      // An idle thread would keep a program that has quit from ending.
      if (isLeft) engine.close();
      else setReview(outcome);
    };
    engine.run('review', { game }, { onResult: (result) => end({ result }), onFailure: (failure) => end({ failure }) });
    return () => {
      isLeft = true;
    };
  }, []);
  useLayoutEffect(() => record((store, now) => store.recordTime(game, sayVariant(game.puzzle), now)), [game.level]);
  return review;
}

/** A position of a game, with any step of it to find. The answer may have been seen, so it does not count. */
export function Retry({ open: { grid, hardest } }: { readonly open: Reason }): ReactNode {
  const { theme, back } = useShell();
  return (
    <DrillBoard
      title={theme.strong('Your position, again')}
      drill={{ grid, step: hardest, simplest: true }}
      anyOf={[hardest.technique]}
      onNext={back}
      isLast
    />
  );
}

function ReviewPager({ game, turns }: { readonly game: Game; readonly turns: readonly Turn[] }): ReactNode {
  const { theme, open } = useShell();
  const pages = useMemo(() => pagesOf(theme, game, turns), [theme, game, turns]);
  const [page, go] = useState(0);
  const { place, view, note, at, lesson } = pages[page];
  const turn = at === undefined ? undefined : turns[at];
  const toNotable = (to: number): false | (() => void) => to >= 0 && (() => go(to));
  const why = ({ grid, item, isPlaced, isWrong }: Turn): void => {
    const digit = isPlaced === isWrong ? digitOf(item) : undefined;
    open({ screen: 'because', grid, start: grid, cell: cellOf(item), digit, hideMarks: view.hideMarks });
  };
  const way = turn?.open?.hardest.proof && turn.open;
  // A plug-in's lesson has no example of its own.
  const taught = [turn?.reason, turn?.open].find((reason) => reason?.hardest.technique === lesson?.technique);
  const example = taught && { grid: taught.grid, step: taught.hardest };
  return (
    <Pager
      noun="move"
      at={page}
      last={pages.length - 1}
      onGo={go}
      title={`${theme.strong('Review')}  ${gameTitle(theme, game)}`}
      status={<Tone tone="muted">{place}</Tone>}
      bindings={REVIEW_KEYS}
      actions={{
        accept: way && (() => open({ screen: 'retry', open: way })),
        progress: !turn && (() => open({ screen: 'skills' })),
        lesson: lesson && (() => open({ screen: 'lesson', id: lesson.technique, example })),
        why: turn && (() => why(turn)),
        next: toNotable(pages.findIndex(({ isNotable }, index) => isNotable && index > page)),
        previous: toNotable(pages.findLastIndex(({ isNotable }, index) => isNotable && index < page)),
      }}
      {...{ view, note }}
      asideIs="list"
      aside={(room) => (
        <Chart {...{ turns, at, room }} onPick={(to) => go(pages.findLastIndex((each) => each.at === to))} />
      )}
    />
  );
}

/** A solved game: the moments that teach most, then each move with its reason, and the score. */
export function Review({ game, turns }: { readonly game: Game; readonly turns?: readonly Turn[] }): ReactNode {
  const { result, failure } = useReview(game, turns);
  if (result) return <ReviewPager game={game} turns={result} />;
  return <Waiting title="Review" failure={failure} doing="Going through your moves" />;
}
