import { randomInt } from 'node:crypto';
import { Box } from 'ink';
import { type ReactNode, useEffect, useState } from 'react';
import type { Variant } from '../../generator/draft.ts';
import type { Request } from '../../generator/request.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import { defaultBoxShape, MIN_SIZE } from '../../grid/rules.ts';
import { LEVELS, type Level } from '../../step/technique.ts';
import { capitalised } from '../../step/wording.ts';
import { useJob } from '../engine/use-job.ts';
import type { Binding } from '../frame/bindings.ts';
import { Lines, listLines, panelLines } from '../frame/lines.tsx';
import { LIST_KEYS, listActions } from '../frame/list-keys.ts';
import { insideOf } from '../frame/panel.tsx';
import { Screen } from '../frame/screen.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import { wrap } from '../frame/text.ts';
import { useSavedGames } from './saves.ts';

const LEVEL_TEXT: Readonly<Record<Level, string>> = {
  easy: 'singles are enough',
  medium: 'pairs, triples and locked candidates',
  hard: 'fish, wings and single-digit patterns',
  unfair: 'chains and almost locked sets',
  extreme: 'long chains and nets',
};

const KINDS: readonly { readonly name: string; readonly variants: readonly Variant[]; readonly about: string }[] = [
  { name: 'Classic', variants: [], about: 'rows, columns and boxes' },
  { name: 'Killer', variants: ['killer'], about: 'cages add up to their sums' },
  { name: 'Jigsaw', variants: ['jigsaw'], about: 'regions in place of boxes' },
  { name: 'Diagonal', variants: ['diagonal'], about: 'both diagonals count too' },
  { name: 'Latin', variants: ['latin'], about: 'only rows and columns' },
  { name: 'Diagonal killer', variants: ['diagonal', 'killer'], about: 'cages, and both diagonals' },
  { name: 'Jigsaw killer', variants: ['jigsaw', 'killer'], about: 'cages and regions' },
  { name: 'Diagonal jigsaw', variants: ['diagonal', 'jigsaw'], about: 'regions, and both diagonals' },
];

const NEW_GAME_KEYS = [
  { action: 'kind', keys: ['right', 'left', 'l', 'h', 'v'], shown: '← → v', does: 'The kind', hint: ['←→', 'kind'] },
  { action: 'size', keys: ['s'], does: 'The size', hint: ['s', 'size'] },
  { action: 'start', keys: ['enter', 'space'], does: 'Make a puzzle, and play it', hint: ['Enter', 'play'] },
  { action: 'resume', keys: ['r'], does: 'The saved games', hint: ['r', 'saved games'] },
] as const satisfies readonly Binding[];

const WIDEST = 64;
/** An easy puzzle keeps this share of its cells as givens: with none to spare it is a long hunt for a beginner. */
const EASY_GIVENS = 0.42;

interface Choice {
  readonly level: number;
  readonly kind: number;
  readonly size: number;
}

/** The next game starts from the choices made for the last. */
let lastChoice: Choice = { level: 0, kind: 0, size: MAX_SIZE };

function requestOf({ level, kind, size }: Choice): Request {
  const { variants } = KINDS[kind];
  const isGentle = LEVELS[level] === 'easy' && !variants.includes('killer');
  return {
    seed: randomInt(2 ** 32),
    level: LEVELS[level],
    variants,
    size,
    symmetry: variants.length === 0 && size === MAX_SIZE ? 'rotational' : 'none',
    clues: isGentle ? Math.round(EASY_GIVENS * size ** 2) : 0,
  };
}

/** A level, a kind and a size to pick, and then a fresh puzzle. */
export function NewGame(): ReactNode {
  const { theme, body, replace } = useShell();
  const isActive = useIsActive();
  const saved = useSavedGames();
  const [{ choice, request }, setState] = useState<{ choice: Choice; request?: Request }>({ choice: lastChoice });
  const { result, failure, isRunning } = useJob('generateGame', request);
  useEffect(() => {
    if (result && isActive) replace({ screen: 'game', game: result });
  }, [result, isActive, replace]);

  const { level, kind, size } = choice;
  const choose = (change: Partial<Choice>): void => setState({ choice: { ...choice, ...change } });
  const start = (): void => {
    lastChoice = choice;
    setState({ choice, request: requestOf(choice) });
  };
  const columns = Math.min(body.columns, WIDEST);
  const inside = insideOf({ ...body, columns });
  const row = (index: number): string => {
    const name = LEVELS[index];
    return `${theme.strong(theme[name](capitalised(name).padEnd(10)))}${theme.muted(LEVEL_TEXT[name])}`;
  };
  const setting = (label: string, keys: string, value: string, about: string): string =>
    `  ${label} ${theme.accent(keys.padEnd(5))}${theme.strong(value.padEnd(17))}${theme.muted(about)}`;
  const hasNoBoxes = !defaultBoxShape(size) && !KINDS[kind].variants.includes('jigsaw');
  const state = failure
    ? theme.warning(`${failure.message} Try again, or pick another level or a larger size.`)
    : request
      ? `${theme.warning('Making a puzzle…')} ${theme.muted('Any other choice stops it.')}`
      : `${theme.accent('Enter')} makes a fresh puzzle with one solution.`;
  const lines = [
    '',
    ...listLines(theme, { count: LEVELS.length, selected: level, row }, inside),
    '',
    setting('Kind', '←→', KINDS[kind].name, KINDS[kind].about),
    setting('Size', 's', `${size}x${size}`, hasNoBoxes ? 'this size has no boxes' : ''),
    '',
    ...wrap(state, inside.columns - 2).map((line) => `  ${line}`),
    '',
  ];
  return (
    <Screen
      bindings={[...LIST_KEYS, ...NEW_GAME_KEYS]}
      actions={{
        ...listActions(level, LEVELS.length, LEVELS.length, (level) => choose({ level })),
        kind: (key) => choose({ kind: (kind + (key === 'left' || key === 'h' ? KINDS.length - 1 : 1)) % KINDS.length }),
        size: () => choose({ size: size > MIN_SIZE ? size - 1 : MAX_SIZE }),
        start: !isRunning && start,
        resume: saved.length > 0 && (() => replace({ screen: 'games' })),
      }}
    >
      <Box height={body.rows} justifyContent="center" alignItems="center">
        <Lines lines={panelLines(theme, { title: 'New game', lines }, { columns, rows: lines.length + 2 })} />
      </Box>
    </Screen>
  );
}
