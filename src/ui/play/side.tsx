import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { digitsOf } from '../../grid/digits.ts';
import { layoutOf } from '../../grid/layout.ts';
import { type Game, progressOf } from '../../learn/game/game.ts';
import { valuesOn } from '../../learn/game/sheet.ts';
import { chip } from '../board/marks.ts';
import { KeyList } from '../frame/help.tsx';
import { Clickable, ClickableText } from '../frame/mouse.tsx';
import { ProgressBar } from '../frame/progress-bar.tsx';
import { useShell } from '../frame/shell.ts';
import type { Size } from '../frame/size.ts';
import { Tone } from '../frame/tone.tsx';
import { sayClock } from './game-text.ts';
import { GAME_KEYS } from './keys.ts';
import type { PlayState } from './state.ts';

interface StatusProps {
  readonly state: PlayState;
  readonly isSaved: boolean;
  readonly onSwitchTool: () => void;
}

/** For the header: what the player holds, the clock, and how much is filled. */
export function Status({ state: { game, tool }, isSaved, onSwitchTool }: StatusProps): ReactNode {
  const { theme, body } = useShell();
  const { filled, blanks } = progressOf(game);
  return (
    <>
      {!isSaved && <Tone tone="warning">{'not saved  '}</Tone>}
      <ClickableText onClick={onSwitchTool}>
        {tool === 'pen' || tool === 'pencil' ? (
          <Tone tone="selected"> {tool} </Tone>
        ) : (
          chip(theme, `set-${tool}`, ' colour ')
        )}
      </ClickableText>
      <Text bold>{`  ${sayClock(game.milliseconds)}  `}</Text>
      <ProgressBar fraction={filled / Math.max(1, blanks)} width={body.columns < 100 ? 8 : 20} />
    </>
  );
}

interface SideProps {
  readonly game: Game;
  readonly room: Size;
  readonly onDigit: (digit: number) => void;
}

/** Under this many rows the keys are left to the help. */
const KEYS_FROM = 11;

/** How often each digit is still to be placed, which is also a keypad for the mouse; and the keys where there is room. */
export function Side({ game: { puzzle, history }, room, onDigit }: SideProps): ReactNode {
  const { size, allDigits } = layoutOf(puzzle.rules);
  const { press } = useShell();
  const values = valuesOn(puzzle, history.sheet);
  if (room.rows < 1) return null;
  return (
    <Box flexDirection="column" paddingLeft={2} rowGap={1} width={room.columns} height={room.rows} overflowY="hidden">
      <Box flexWrap="wrap" flexShrink={0} columnGap={room.columns < 72 ? 1 : 2}>
        <Box width={room.columns < 62 && room.rows > 2 ? '100%' : undefined}>
          <Tone tone="muted">Still to place</Tone>
        </Box>
        {digitsOf(allDigits).map((digit) => {
          const left = size - values.filter((value) => value === digit).length;
          return (
            <Clickable key={digit} onClick={() => onDigit(digit)}>
              {left > 0 ? (
                <Text>
                  <Text bold>{digit}</Text>
                  <Tone tone="muted">({left})</Tone>
                </Text>
              ) : (
                <Tone tone="faint">{digit} ✓ </Tone>
              )}
            </Clickable>
          );
        })}
      </Box>
      {room.rows >= KEYS_FROM && <KeyList bindings={GAME_KEYS} width={room.columns - 2} onPick={press} />}
    </Box>
  );
}
