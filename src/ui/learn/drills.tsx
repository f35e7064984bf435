import { type ReactNode, useState } from 'react';
import { randomSeed } from '../../generator/request.ts';
import type { Topic } from '../../learn/chapters.ts';
import type { DrillOutcome } from '../../learn/history.ts';
import { useJob } from '../engine/use-job.ts';
import { bind } from '../frame/keys.ts';
import { Waiting } from '../frame/pages.tsx';
import { useShell } from '../frame/shell.ts';
import { DrillBoard } from './drill.tsx';
import { Sections, useProgress, withDotsLit } from './standing.tsx';

interface DrillsProps {
  /** One technique to practise for as long as the learner likes, or those of a review, which get one drill each. */
  readonly topics: readonly Topic[];
  readonly isReview?: boolean;
  /** No drill names its technique, and a step of any of them is right. */
  readonly isMixed?: boolean;
  /** The lesson to go on to once the technique is passed. */
  readonly next?: Topic;
  /** Leads on from a review's score to today's puzzle. */
  readonly onDone?: () => void;
}

const OUTCOMES: Readonly<Record<DrillOutcome, string>> = {
  unaided: 'right',
  hinted: 'right, with a hint',
  missed: 'missed',
  shown: 'shown',
};

function Score({ topics, onDone, outcomes }: DrillsProps & { readonly outcomes: readonly DrillOutcome[] }): ReactNode {
  const { back } = useShell();
  const { progress } = useProgress();
  const right = outcomes.filter((outcome) => outcome === 'unaided').length;
  const rows = topics.map(({ id, name }, at) => [
    name,
    progress.dots(id),
    OUTCOMES[outcomes[at]] ?? 'skipped',
    `review ${progress.sayDue(id)}`,
  ]);
  return (
    <Sections
      title="Review done"
      sections={[{ heading: `Your score: ${right} of ${topics.length} at the first try, with no hint`, rows }]}
      bindings={[onDone ? bind('accept', "Today's puzzle", "today's puzzle") : bind('accept', 'Finish', 'finish')]}
      actions={{ accept: onDone ?? back }}
    />
  );
}

/** Deals one drill after another. */
export function Drills(props: DrillsProps): ReactNode {
  const { topics, isReview, isMixed, next } = props;
  const { theme, replace } = useShell();
  const { progress, record } = useProgress();
  const [{ seed, ids }] = useState(() => ({ seed: randomSeed(), ids: topics.map(({ id }) => id) }));
  const [round, setRound] = useState(0);
  const [outcomes, setOutcomes] = useState<readonly DrillOutcome[]>([]);
  const isOver = isReview && round === topics.length;
  const topic = topics[round % topics.length];
  const { result, failure } = useJob('deal', isOver ? undefined : { from: isMixed ? ids : topic.id, seed, round });
  const name = isMixed ? 'Mixed drills' : topic.name;
  if (isOver) return <Score {...props} outcomes={outcomes} />;
  if (!result) return <Waiting title={name} failure={failure} doing="Dealing a drill" />;
  const onOutcome = (id: string, outcome: DrillOutcome): void => {
    setOutcomes(Object.assign([...outcomes], { [round]: outcome }));
    if (ids.includes(id)) record((store, now) => store.recordDrill(id, outcome, now));
  };
  const isPassed = !isMixed && progress.isDone(topic);
  const tried = outcomes.filter(Boolean);
  const status = isMixed
    ? tried.length > 0 && `${tried.filter((outcome) => outcome === 'unaided').length} of ${tried.length} right`
    : `${theme.muted(isPassed ? 'passed' : 'to pass')} ${withDotsLit(theme, progress.dots(topic.id))}`;
  const place = isReview ? `review ${round + 1} of ${topics.length}` : `drill ${round + 1}`;
  return (
    <DrillBoard
      key={round}
      title={`${theme.strong(name)}  ${theme.muted(place)}`}
      {...{ status, isPassed, onOutcome }}
      drill={result}
      anyOf={isMixed ? ids : undefined}
      onNext={() => setRound(round + 1)}
      onPassed={next && (() => replace({ screen: 'lesson', id: next.id }))}
      isLast={isReview && round === topics.length - 1}
    />
  );
}
