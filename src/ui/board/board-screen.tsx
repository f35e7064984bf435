import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { layoutOf } from '../../grid/layout.ts';
import type { Actions, Binding } from '../frame/bindings.ts';
import { Lines } from '../frame/lines.tsx';
import { Screen, type ScreenProps } from '../frame/screen.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import { clamp, type Size } from '../frame/size.ts';
import { pack } from '../frame/text.ts';
import { type Arrangement, arrange, GAP } from './arrangement.ts';
import { drawBoard } from './draw.ts';
import { legendOf } from './marks.ts';
import { layOutNote, type Note, noteLines } from './note.ts';
import type { BoardView } from './view.ts';

interface BoardScreenProps<Action extends string> extends Omit<ScreenProps<Action>, 'children' | 'tooSmall'> {
  readonly view: BoardView;
  readonly note: Note;
  /** More legend items, after those of the view's step. */
  readonly legend?: readonly string[];
  /** Lines for the room that the note leaves, such as a log. */
  readonly aside?: (room: Size) => readonly string[];
  /** The aside is what the keys work on, so it gets room however small the screen is. */
  readonly needsAside?: boolean;
}

type NoteAction = 'scrollDown' | 'scrollUp' | 'expand';

export const NOTE_KEYS: readonly Binding<NoteAction>[] = [
  { action: 'scrollDown', keys: ['J', 'pagedown'], does: 'Scroll the text down' },
  { action: 'scrollUp', keys: ['K', 'pageup'], does: 'Scroll the text up' },
  { action: 'expand', keys: ['e'], does: 'Read it on a full page' },
];

const ASIDE_WIDTH = 34;
const ASIDE_ROWS = 5;
const SPLIT_FROM = 96;

interface TextRoom {
  /** The note and the aside stand side by side. */
  readonly isSplit: boolean;
  readonly note: Size;
  /** The note keeps this height however short it is, so that the aside seldom moves. */
  readonly leastRows: number;
}

function shareText({ place, text, board }: Arrangement, hasAside: boolean, needsAside: boolean): TextRoom {
  if (place === 'beside') {
    const kept = needsAside ? text.rows >> 1 : hasAside ? ASIDE_ROWS : 0;
    const leastRows = needsAside ? text.rows : hasAside ? 13 : board.rows;
    return { isSplit: false, note: { ...text, rows: text.rows - kept }, leastRows };
  }
  if (needsAside || (hasAside && text.columns >= SPLIT_FROM)) {
    return { isSplit: true, note: { ...text, columns: text.columns - ASIDE_WIDTH - GAP }, leastRows: text.rows };
  }
  return { isSplit: false, note: text, leastRows: hasAside ? 6 : text.rows };
}

/** A board in the best form that fits, with a note that scrolls, a legend, and an aside. */
export function BoardScreen<Action extends string>(props: BoardScreenProps<Action>): ReactNode {
  const { view, note, legend: extraLegend = [], aside, needsAside = false, ...screen } = props;
  const { theme, body, open } = useShell();
  const text = note.paragraphs.join('\n');
  const [scrolled, setScrolled] = useState<{ text: string; to?: number }>({ text });
  // A new note starts at its top. React draws again at once, so this pass need not.
  if (scrolled.text !== text) setScrolled({ text });
  if (!useIsActive() || scrolled.text !== text) return null;
  const arrangement = arrange(layoutOf(view.grid.rules), body);
  if (!arrangement) return <Screen {...screen} tooSmall />;

  const legend = [...legendOf(view, theme), ...extraLegend];
  const room = shareText(arrangement, aside !== undefined, needsAside);
  const laidOut = layOutNote(theme, note, legend, room.note, room.leastRows);
  const scroll = Math.min(scrolled.to ?? (note.showsEnd ? laidOut.maxScroll : 0), laidOut.maxScroll);
  const scrollBy = (pages: number) => (): void =>
    setScrolled({ text, to: clamp(scroll + pages * Math.max(1, laidOut.page - 1), 0, laidOut.maxScroll) });
  const page = (width: number): string[] => [
    ...noteLines(note, width, Number.POSITIVE_INFINITY),
    ...(legend.length > 0 ? ['', ...pack(legend, width)] : []),
  ];
  const noteActions: Actions<NoteAction> = {
    scrollDown: scrollBy(1),
    scrollUp: scrollBy(-1),
    expand: () => open({ screen: 'reader', title: note.title, lines: page, closeKey: 'e' }),
  };
  const asideRoom = room.isSplit
    ? { ...arrangement.text, columns: ASIDE_WIDTH }
    : { ...arrangement.text, rows: arrangement.text.rows - laidOut.rows };
  const isBeside = arrangement.place === 'beside';
  return (
    <Screen<Action | NoteAction>
      {...screen}
      bindings={[...screen.bindings, ...NOTE_KEYS]}
      actions={{ ...screen.actions, ...noteActions } as Actions<Action | NoteAction>}
    >
      <Box
        flexDirection={isBeside ? 'row' : 'column'}
        alignItems={isBeside ? 'flex-start' : 'center'}
        columnGap={GAP}
        marginTop={arrangement.margin}
      >
        <Lines lines={drawBoard(view, arrangement.form, theme)} width={arrangement.board.columns} />
        <Box flexDirection={room.isSplit ? 'row-reverse' : 'column'} columnGap={GAP} width={arrangement.text.columns}>
          <Lines lines={laidOut.draw(scroll)} width={room.note.columns} />
          {aside && asideRoom.rows > 0 && <Lines lines={aside(asideRoom)} width={asideRoom.columns} />}
        </Box>
      </Box>
    </Screen>
  );
}
