import type { ReactNode } from 'react';
import { Tone } from './tone.tsx';

export function ProgressBar({ fraction, width }: { readonly fraction: number; readonly width: number }): ReactNode {
  const halves = Math.round(2 * width * fraction);
  const done = '━'.repeat(halves >> 1) + (halves % 2 ? '╸' : '');
  return (
    <Tone tone="faint">
      <Tone tone="accent">{done}</Tone>
      {'─'.repeat(width - done.length)}
    </Tone>
  );
}
