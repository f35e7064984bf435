import { type ReactNode, useEffect, useState } from 'react';
import { Tone } from './tone.tsx';

const SPINNER = '|/-\\';
/** Each turn is a whole frame, and a key that comes during one has to wait for it. */
const TURN_MS = 500;

/** Says what is being waited for, with a spinner and, once the wait is long, its seconds. */
export function Busy({ children }: { readonly children: ReactNode }): ReactNode {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((turns * TURN_MS) / 1000);
  return (
    <Tone tone="warning">
      {SPINNER[turns % SPINNER.length]} {children}
      {seconds > 1 && ` ${seconds} s`}
    </Tone>
  );
}
