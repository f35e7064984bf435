import { Box, Text } from 'ink';
import { type ReactNode, useContext, useEffect, useState } from 'react';
import type { Failure } from '../engine/messages.ts';
import { Message } from '../frame/reader.tsx';
import { Screen } from '../frame/screen.tsx';
import { FocusContext, useShell } from '../frame/shell.ts';
import { Tone } from '../frame/tone.tsx';

const TURN_MS = 250;
const SPINNER = '|/-\\';

/** Work that is going on, with a sign of life and, once it has taken a while, for how long. */
export function Working({ children }: { readonly children: string }): ReactNode {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const started = performance.now();
    const timer = setInterval(() => setTurns(Math.round((performance.now() - started) / TURN_MS)), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((turns * TURN_MS) / 1000);
  return (
    <Text>
      <Tone tone="accent">{SPINNER[turns % SPINNER.length]}</Tone> {children}…
      {seconds > 0 && <Tone tone="muted"> {seconds} s</Tone>}
    </Text>
  );
}

interface WaitingProps {
  readonly title: string;
  /** What is being done. */
  readonly children: string;
  readonly failure?: Failure;
}

const WAITING_KEYS = [{ action: 'leave', keys: ['escape'], does: 'Stop waiting', hint: ['Esc', 'stop'] }] as const;

/** What stands in for a screen until its job is done, or if it fails. Leaving it ends the job. */
export function Waiting({ title, failure, children }: WaitingProps): ReactNode {
  const { body, back, replace } = useShell();
  const canGoBack = useContext(FocusContext)?.canGoBack;
  if (failure) return <Message title={title} text={failure.message} />;
  return (
    <Screen
      title={title}
      bindings={WAITING_KEYS}
      actions={{ leave: canGoBack ? back : () => replace({ screen: 'home' }) }}
    >
      <Box height={body.rows} justifyContent="center" alignItems="center">
        <Working>{children}</Working>
      </Box>
    </Screen>
  );
}
