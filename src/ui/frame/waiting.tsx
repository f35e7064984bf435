import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Failure } from '../engine/messages.ts';
import { Busy } from './busy.tsx';
import { Message } from './reader.tsx';
import { Screen } from './screen.tsx';
import { useShell } from './shell.ts';

interface WaitingProps {
  readonly title: string;
  /** What is being done. */
  readonly children: string;
  readonly failure?: Failure;
}

const WAITING_KEYS = [{ action: 'leave', keys: ['escape'], does: 'Stop waiting', hint: ['Esc', 'stop'] }] as const;

/** What stands in for a screen until its job is done, or if it fails. Leaving it ends the job. */
export function Waiting({ title, failure, children }: WaitingProps): ReactNode {
  const { body, back } = useShell();
  if (failure) return <Message title={title} text={failure.message} />;
  return (
    <Screen title={title} bindings={WAITING_KEYS} actions={{ leave: back }}>
      <Box height={body.rows} justifyContent="center" alignItems="center">
        <Busy>{children}</Busy>
      </Box>
    </Screen>
  );
}
