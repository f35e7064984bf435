import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import { Hint } from './hint.tsx';
import { useKeys } from './keys.ts';
import { Clickable } from './mouse.tsx';
import { layOutNote, type Note } from './note-layout.ts';
import { Panel } from './panel.tsx';
import { bind } from './plan.ts';
import { useShell } from './shell.ts';
import { clamp, type Size } from './size.ts';

export type { Note } from './note-layout.ts';

interface NotePanelProps {
  readonly note: Note;
  readonly legend?: readonly string[];
  /** It takes all of this width, and as many of the rows as it needs. */
  readonly room: Size;
  readonly leastRows?: number;
  /** What to draw in the rows that it leaves. */
  readonly below?: (room: Size) => ReactNode;
}

export const NOTE_KEYS = [
  bind('scrollDown', 'Scroll the text down'),
  bind('scrollUp', 'Scroll the text up'),
  bind('expand', 'Read it on a full page'),
];

/** The text beside a board: words that scroll, a step's notation and a legend. */
export function NotePanel({ note, legend = [], room, leastRows = room.rows, below }: NotePanelProps): ReactNode {
  const { open } = useShell();
  const { rows, hasBorder, lines, page, pinned, foot } = layOutNote(note, legend, room, leastRows);
  const hidden = Math.max(0, lines.length - page);
  // A new note starts afresh.
  const text = JSON.stringify(note.paragraphs);
  const [scrolled, setScrolled] = useState<{ text: string; top?: number }>({ text });
  if (scrolled.text !== text) setScrolled({ text });
  const top = Math.min(scrolled.top ?? (note.showsEnd ? hidden : 0), hidden);
  const scrollBy = (step: number): void => setScrolled({ text, top: clamp(top + step, 0, hidden) });
  const content = [...note.paragraphs, note.formula ?? '', legend.join('  ')].filter(Boolean);
  useKeys(NOTE_KEYS, {
    scrollDown: () => scrollBy(Math.max(2, page - 1)),
    scrollUp: () => scrollBy(-Math.max(2, page - 1)),
    expand: () => open({ screen: 'reader', title: note.title, content, closeKey: 'e' }),
  });

  const words = (
    <Clickable height={page} onWheel={hidden > 0 ? scrollBy : undefined}>
      <Text>{lines.slice(top, top + page).join('\n')}</Text>
    </Clickable>
  );
  const cue = top < hidden && <Hint keys="J" label="more" press="J" />;
  return (
    <Box flexDirection="column" flexShrink={0} width={room.columns}>
      {hasBorder ? (
        <Panel
          title={note.title}
          corner={note.corner}
          foot={foot}
          footCorner={cue}
          scroll={{ top, page, total: lines.length }}
          height={rows}
        >
          {words}
          <Text>{pinned.join('\n')}</Text>
        </Panel>
      ) : (
        <Box justifyContent="space-between" alignItems="flex-end">
          {words}
          {cue}
        </Box>
      )}
      {below?.({ ...room, rows: room.rows - rows })}
    </Box>
  );
}
