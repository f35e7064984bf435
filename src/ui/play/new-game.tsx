import { randomInt } from 'node:crypto';
import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Variant } from '../../generator/draft.ts';
import type { Request } from '../../generator/request.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import { defaultBoxShape, MIN_SIZE } from '../../grid/rules.ts';
import { LEVELS, type Level } from '../../step/technique.ts';
import { capitalised, counted } from '../../step/wording.ts';
import { useJob } from '../engine/use-job.ts';
import { Busy, Hint, Tone } from '../frame/inline.tsx';
import type { Binding } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions } from '../frame/list.tsx';
import { Clickable } from '../frame/mouse.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { Screen } from '../frame/screen.tsx';
import { useGivingWay, useShell } from '../frame/shell.ts';
import { fit } from '../frame/text.ts';
import { useProgress } from '../learn/standing.tsx';
import { useSavedGames } from './saves.ts';

const KINDS: readonly { name: string; variants: readonly Variant[]; about: string }[] = [
  { name: 'Classic', variants: [], about: 'rows, columns and boxes' },
  { name: 'Killer', variants: ['killer'], about: 'cages add up to their sums' },
  { name: 'Jigsaw', variants: ['jigsaw'], about: 'regions in place of boxes' },
  { name: 'Diagonal', variants: ['diagonal'], about: 'both diagonals count too' },
  { name: 'Latin', variants: ['latin'], about: 'only rows and columns' },
  { name: 'Diagonal killer', variants: ['diagonal', 'killer'], about: 'cages, and both diagonals' },
  { name: 'Jigsaw killer', variants: ['jigsaw', 'killer'], about: 'cages and regions' },
  { name: 'Diagonal jigsaw', variants: ['diagonal', 'jigsaw'], about: 'regions, and both diagonals' },
];

/** An easy puzzle keeps this share of its cells as givens: with none to spare it is a long hunt for a beginner. */
const EASY_GIVENS = 0.42;

interface Choice {
  /** `lessons` is a classic puzzle from the techniques that the player has passed. */
  readonly level: Level | 'lessons';
  /** An index of `KINDS`. */
  readonly kind: number;
  readonly size: number;
}

export type GameRequest = Request | { readonly seed: number; readonly passed: readonly string[] };

function requestOf({ level, kind, size }: Choice, passed: readonly string[]): GameRequest {
  const seed = randomInt(2 ** 32);
  if (level === 'lessons') return { seed, passed };
  const { variants } = KINDS[kind];
  const isGentle = level === 'easy' && !variants.includes('killer');
  const symmetry = variants.length === 0 && size === MAX_SIZE ? 'rotational' : 'none';
  return { seed, level, variants, size, symmetry, clues: isGentle ? Math.round(EASY_GIVENS * size ** 2) : 0 };
}

const ROWS: readonly Choice['level'][] = [...LEVELS, 'lessons'];

const LEVEL_TEXT = {
  easy: 'singles are enough',
  medium: 'pairs, triples and locked candidates',
  hard: 'fish, wings and single-digit patterns',
  unfair: 'chains and almost locked sets',
  extreme: 'long chains and nets',
};

const NEW_GAME_KEYS = [
  { action: 'stop', keys: ['escape'], hint: ['Esc', 'stop'] },
  { action: 'kind', keys: ['right', 'left', 'l', 'h'], shown: '← →', does: 'The kind', hint: ['←→', 'kind'] },
  { action: 'size', keys: ['z'], does: 'The size', hint: ['z', 'size'] },
  { action: 'start', keys: ['enter', 'space'], does: 'Make a puzzle, and play it', hint: ['Enter', 'play'] },
  { action: 'resume', keys: ['r'], does: 'The saved games', hint: ['r', 'saved games'] },
] as const satisfies readonly Binding[];

const WIDEST = 64;

/** The next game starts from the choices made for the last. */
let lastChoice: Choice = { level: 'easy', kind: 0, size: MAX_SIZE };

/** A level, a kind and a size to pick, and then a fresh puzzle. */
export function NewGame({ fromLessons }: { readonly fromLessons?: boolean }): ReactNode {
  const { theme, body, replace } = useShell();
  const saved = useSavedGames();
  const passed = useProgress().progress.passed();
  const [{ choice, request }, setState] = useState<{ choice: Choice; request?: GameRequest }>({
    choice: fromLessons ? { ...lastChoice, level: 'lessons' } : lastChoice,
  });
  const { result, failure, isRunning } = useJob('generateGame', request);
  useGivingWay(result && (() => ({ screen: 'game', game: result })));

  const isFree = choice.level !== 'lessons';
  const { kind, size } = isFree ? choice : { kind: 0, size: MAX_SIZE };
  const choose = (change: Partial<Choice>): void => setState({ choice: { ...choice, ...change } });
  const select = (row: number): void => choose({ level: ROWS[row] });
  const turnKind = (key = 'right'): void =>
    choose({ kind: (kind + (key === 'left' || key === 'h' ? KINDS.length - 1 : 1)) % KINDS.length });
  const turnSize = (): void => choose({ size: size > MIN_SIZE ? size - 1 : MAX_SIZE });
  const start = (): void => {
    lastChoice = choice;
    setState({ choice, request: requestOf(choice, passed) });
  };
  const learnt =
    passed.length > 0
      ? `needs only the ${counted(passed.length, 'technique')} that you have passed`
      : 'singles, until you pass more in the course';
  const row = (index: number): string => {
    const level = ROWS[index];
    if (level === 'lessons') return theme.strong(theme.accent(fit('My lessons', 12))) + theme.muted(learnt);
    return theme.strong(theme[level](fit(capitalised(level), 12))) + theme.muted(LEVEL_TEXT[level]);
  };
  const setting = (
    label: string,
    keys: string,
    value: Record<'name' | 'about', string>,
    turn: () => void,
  ): ReactNode => (
    <Clickable onClick={() => isFree && turn()}>
      <Text>{`${label} ${theme.accent(fit(isFree ? keys : '', 5))}${theme.strong(fit(value.name, 17))}${theme.muted(value.about)}`}</Text>
    </Clickable>
  );
  const columns = Math.min(body.columns, WIDEST + 4);
  const selected = ROWS.indexOf(choice.level);
  const hasNoBoxes = !defaultBoxShape(size) && !KINDS[kind].variants.includes('jigsaw');
  return (
    <Screen
      bindings={[...LIST_KEYS, ...NEW_GAME_KEYS.filter(({ action }) => action !== 'stop' || isRunning)]}
      actions={{
        ...listActions(selected, ROWS.length, ROWS.length, select),
        stop: () => choose({}),
        kind: isFree && turnKind,
        size: isFree && turnSize,
        start: !isRunning && start,
        resume: saved.length > 0 && (() => replace({ screen: 'games' })),
      }}
      centred="row"
    >
      <Panel title="New game" width={columns}>
        <Box flexDirection="column" rowGap={1} paddingY={1}>
          <List
            count={ROWS.length}
            {...{ selected, row }}
            size={insideOf({ ...body, columns })}
            onSelect={select}
            onChoose={start}
          />
          <Box flexDirection="column" paddingLeft={2}>
            {setting('Kind', '←→', KINDS[kind], turnKind)}
            {setting(
              'Size',
              'z',
              { name: `${size}x${size}`, about: hasNoBoxes ? 'this size has no boxes' : '' },
              turnSize,
            )}
          </Box>
          <Box paddingLeft={2}>
            {failure && (
              <Tone tone="warning">{failure.message} Try again, or pick another level or a larger size.</Tone>
            )}
            {request && !failure && <Busy>Making a puzzle</Busy>}
            {!request && <Hint keys="Enter" label="makes a fresh puzzle with one solution." press="enter" />}
          </Box>
        </Box>
      </Panel>
    </Screen>
  );
}
