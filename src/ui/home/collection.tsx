import { type ReactNode, useEffect, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Reading } from '../../formats/read.ts';
import { digitLine } from '../../grid/grid.ts';
import { grouped } from '../../step/wording.ts';
import { Tone } from '../frame/inline.tsx';
import { type Binding, nextAfter } from '../frame/keys.ts';
import { useShell } from '../frame/shell.ts';
import { sayPuzzle } from '../puzzle-text.ts';
import { PICKER_KEYS, Picker } from './picker.tsx';

interface CollectionProps {
  readonly name: string;
  readonly readings: readonly Reading[];
  /** The rest of the input, which is read as the list nears it. */
  readonly more?: AsyncIterator<Reading[]>;
  /** What Enter does with the puzzle picked. */
  readonly opens?: 'step' | 'play';
}

const COLLECTION_KEYS = [
  ...PICKER_KEYS,
  { action: 'jump', keys: [':', '#'], does: 'To a puzzle by number', hint: [':', 'number'] },
  { action: 'find', keys: ['/'], does: 'Find a label', hint: ['/', 'find'] },
] as const satisfies readonly Binding[];

const READ_AHEAD = 5000;
const READ_MS = 30;

/** Reads for a moment, and no longer, so that keys get their turn. */
async function readOn(more: AsyncIterator<Reading[]>): Promise<{ batch: Reading[]; isLast: boolean; fault?: Error }> {
  let batch: Reading[] = [];
  try {
    for (const end = Date.now() + READ_MS; Date.now() < end; ) {
      const next = await more.next();
      if (next.done) return { batch, isLast: true };
      batch = batch.concat(next.value);
    }
    return { batch, isLast: false };
  } catch (fault) {
    return { batch, isLast: true, fault: fault as Error };
  }
}

/** The readings so far. A huge file is read only as far as the user goes into it. */
function useReadings({ readings: first, more }: CollectionProps, wanted: number): [readonly Reading[], boolean] {
  const { notify } = useShell();
  const [{ readings, isWhole }, setRead] = useState({ readings: first, isWhole: !more });
  const needsMore = !isWhole && readings.length < wanted + READ_AHEAD;
  const [isReading, setReading] = useState(false);
  useEffect(() => {
    if (!needsMore || isReading || !more) return;
    setReading(true);
    void readOn(more).then(({ batch, isLast, fault }) => {
      if (fault) notify(printable(fault.message), 'bad');
      setRead({ readings: readings.concat(batch), isWhole: isLast });
      setReading(false);
    });
  }, [needsMore, isReading, more, readings, notify]);
  return [readings, isWhole];
}

/** A file of many puzzles, to pick one from. */
export function Collection(props: CollectionProps): ReactNode {
  const { theme, open, ask, notify } = useShell();
  const [wanted, select] = useState(0);
  const [readings, isWhole] = useReadings(props, wanted);
  const selected = Math.min(wanted, readings.length - 1);
  const { grid, label, line, error, warning } = readings[selected];
  const total = `${grouped(readings.length)}${isWhole ? '' : '+'}`;
  const row = (index: number): string => {
    const reading = readings[index];
    const number = theme.muted(String(index + 1).padStart(String(readings.length).length));
    if (reading.error) return `${number} ${theme.bad(`unreadable (line ${reading.line})`)}`;
    if (reading.label) return `${number} ${printable(reading.label)}`;
    return `${number} ${reading.grid.rules.cages ? sayPuzzle(reading.grid) : digitLine(reading.grid.givens)}`;
  };
  const jump = (text: string): void => {
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
    if (number >= 1 && (number <= readings.length || !isWhole)) select(number - 1);
    else if (text.trim()) notify(`There is no puzzle ${text}: they run from 1 to ${total}.`);
  };
  const find = (text: string): void => {
    const found = readings.flatMap(({ label }, at) => (label?.toLowerCase().includes(text.toLowerCase()) ? at : []));
    const index = nextAfter(found, selected);
    if (index === undefined) notify(`No label ${isWhole ? '' : 'read so far '}has "${text}" in it.`);
    else select(index);
  };
  const opener = (screen: 'step' | 'play'): (() => void) | undefined =>
    grid && (() => open({ screen, grid, label: label ?? `puzzle ${selected + 1}`, warning }));
  return (
    <Picker
      status={<Tone tone="muted">{`puzzle ${grouped(selected + 1)} of ${total}`}</Tone>}
      bindings={COLLECTION_KEYS}
      actions={{
        open: opener(props.opens ?? 'step'),
        play: opener('play'),
        jump: () => ask({ label: 'Go to puzzle:', onAnswer: jump }),
        find: () => ask({ label: 'Find a label:', onAnswer: find }),
      }}
      title={printable(props.name)}
      count={readings.length}
      {...{ selected, row }}
      onSelect={select}
      onChoose={opener(props.opens ?? 'step')}
      preview={grid}
      caption={error ? theme.bad(printable(`Line ${line}: ${error.message}`)) : theme.muted(sayPuzzle(grid))}
    />
  );
}
