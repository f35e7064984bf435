import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Note, NotePanel } from '../frame/note.tsx';
import { Screen, type ScreenProps } from '../frame/screen.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import type { Size } from '../frame/text.ts';
import { type Arrangement, fitted, GAP } from './arrangement.ts';
import { Board, type BoardClick } from './board.tsx';
import { boardHelp, legendOf } from './legend.ts';
import type { BoardView } from './view.ts';

export interface BoardScreenProps<Action extends string> extends Omit<ScreenProps<Action>, 'children' | 'tooSmall'> {
  readonly view: BoardView;
  readonly note: Note;
  /** The board will never show a pencil mark, so its cells may be narrow. */
  readonly isBare?: boolean;
  readonly onPick?: (click: BoardClick) => void;
  /** For a screen with a selection: gets each cell that the mouse is dragged over. */
  readonly onDrag?: (click: BoardClick) => void;
  /** What to draw in the room that the note leaves, such as a log. */
  readonly aside?: (room: Size) => ReactNode;
  /** A list may stand under the board. One that the keys work on gets room however small the screen is. */
  readonly asideIs?: 'list' | 'mainList';
}

const ASIDE_WIDTH = 34;
const ASIDE_ROWS = 5;
const SPLIT_FROM = 96;
/** With fewer rows than this beside the board, the note needs them all. */
const SHARED_FROM = 32;

interface TextRoom {
  /** The note and the aside stand side by side. */
  readonly isSplit: boolean;
  readonly note: Size;
  /** The note keeps this height however short it is, so that the aside seldom moves. */
  readonly leastRows: number;
}

function roomUnderBoard({ place, text, board }: Arrangement): Size | undefined {
  const rows = text.rows - board.rows;
  return place === 'beside' && text.rows < SHARED_FROM && rows >= ASIDE_ROWS ? { ...board, rows } : undefined;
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

/** A board in the best form that fits, with a note that scrolls, a legend, an aside, and help on reading it. */
export function BoardScreen<Action extends string>(props: BoardScreenProps<Action>): ReactNode {
  const { view: wanted, note, isBare, onPick, onDrag, aside, asideIs, primer = '', about = [], ...rest } = props;
  const { theme, body } = useShell();
  if (!useIsActive()) return null;
  const help = boardHelp(theme);
  const screen = { ...rest, primer: `${help.primer} ${primer}`, about: [...about, ...help.about] };
  const { view, arrangement } = fitted(wanted, body, theme, isBare);
  if (!arrangement) return <Screen {...screen} tooSmall />;

  const legend = legendOf(view, theme, arrangement.form);
  const under = asideIs && roomUnderBoard(arrangement);
  const room = under
    ? { isSplit: false, note: arrangement.text, leastRows: arrangement.text.rows }
    : shareText(arrangement, aside !== undefined, asideIs === 'mainList');
  const isBeside = arrangement.place === 'beside';
  return (
    <Screen {...screen}>
      <Box
        flexDirection={isBeside ? 'row' : 'column'}
        alignItems={isBeside ? 'flex-start' : 'center'}
        columnGap={GAP}
        marginTop={arrangement.margin}
      >
        <Box flexDirection="column" flexShrink={0}>
          <Board view={view} form={arrangement.form} onPick={onPick} onDrag={onDrag} />
          {under && aside?.(under)}
        </Box>
        <Box columnGap={GAP} width={arrangement.text.columns}>
          {room.isSplit && (
            <Box width={ASIDE_WIDTH} flexDirection="column">
              {aside?.({ ...arrangement.text, columns: ASIDE_WIDTH })}
            </Box>
          )}
          <NotePanel
            note={note}
            legend={legend}
            room={room.note}
            leastRows={room.leastRows}
            below={
              room.isSplit || under
                ? undefined
                : (left) => aside?.({ ...left, rows: left.rows + arrangement.text.rows - room.note.rows })
            }
          />
        </Box>
      </Box>
    </Screen>
  );
}
