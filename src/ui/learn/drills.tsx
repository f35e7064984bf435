import { Text } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Topic } from '../../learn/outline.ts';
import { useJob } from '../engine/use-job.ts';
import { useShell } from '../frame/shell.ts';
import { Tone } from '../frame/tone.tsx';
import { Waiting } from '../frame/waiting.tsx';
import { DrillBoard } from './drill.tsx';

export interface DrillsProps {
  /** One technique to practise for as long as the learner likes, or those of a review, which get one drill each. */
  readonly topics: readonly Topic[];
  readonly isReview?: boolean;
  /** The lesson to go on to once the technique is passed. */
  readonly next?: Topic;
}

/** Deals one drill after another. */
export function Drills({ topics, isReview = false, next }: DrillsProps): ReactNode {
  const { replace, back, notify } = useShell();
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 31));
  const [round, setRound] = useState(0);
  const topic = topics[round % topics.length];
  const { result, failure } = useJob('deal', { id: topic.id, seed, round });
  const place = isReview ? `review ${round + 1} of ${topics.length}` : `drill ${round + 1}`;
  const title = (
    <>
      <Text bold>{topic.name}</Text>
      {'  '}
      <Tone tone="muted">{place}</Tone>
    </>
  );
  const finish = (): void => {
    back();
    notify('That is the review done. Whatever you missed stays due.', 'good');
  };
  if (!result)
    return (
      <Waiting title={topic.name} failure={failure}>
        Dealing a drill
      </Waiting>
    );
  return (
    <DrillBoard
      key={round}
      title={title}
      topic={topic}
      drill={result}
      onNext={() => setRound(round + 1)}
      onPassed={next && (() => replace({ screen: 'lesson', id: next.id }))}
      onFinish={isReview && round === topics.length - 1 ? finish : undefined}
    />
  );
}
