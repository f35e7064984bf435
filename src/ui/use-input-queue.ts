import { useLayoutEffect, useReducer } from 'react';
import type { Input } from './terminal/input.ts';
import type { Terminal } from './terminal/terminal.ts';

/** Hands over one key or click at a time, each only once the screen has taken in the one before. */
export function useInputQueue(terminal: Terminal, onInput: (input: Input) => void): void {
  const [, countInput] = useReducer((count: number) => count + 1, 0);
  // A passive effect would run after the frame is out, and a key meant for the new frame could reach the old one.
  useLayoutEffect(() => {
    const deliver = (): void => {
      const input = terminal.waiting.shift();
      if (!input) return;
      stop();
      onInput(input);
      countInput();
    };
    const waiting = setImmediate(deliver);
    const stop = (): void => {
      clearImmediate(waiting);
      terminal.off('input', deliver);
    };
    terminal.on('input', deliver);
    return stop;
  });
}
