import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { parseCell } from '../../grid/cell-names.ts';
import type { Grid } from '../../grid/grid.ts';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { arranged, noteUnlocks, SORTS, type Sort } from '../../step/prospect.ts';
import { counted } from '../../step/wording.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { boardHelp } from '../board/legend.ts';
import type { OpenStep } from '../engine/jobs.ts';
import { useJob } from '../engine/use-job.ts';
import { Busy, Tone } from '../frame/inline.tsx';
import { type Binding, bind } from '../frame/keys.ts';
import { List } from '../frame/list.tsx';
import type { Note } from '../frame/note.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp, fit, type Size, widthOf } from '../frame/text.ts';
import { nextOf } from '../settings/choices.ts';
import type { Theme } from '../theme.ts';
import { notationIn, STEP_KEYS, stepActions, stepNote } from './step.ts';

interface OpenStepsProps {
  readonly grid: Grid;
  readonly onTake: (step: ExplainedStep) => void;
}

export const OPEN_STEP_KEYS = [
  { action: 'down', means: 'move', keys: ['down', 'j'], does: 'Next step', hint: ['↑↓', 'step'] },
  { action: 'up', means: 'move', keys: ['up', 'k'], does: 'Previous step' },
  bind('accept', 'Take it, and solve on from there', 'take'),
  bind('order', 'Sort by effort, progress or technique', 'sort'),
  bind('find', 'Only the steps that change a cell', 'cell'),
  bind('switch', 'The list on a full page, or beside the board', 'table'),
  ...STEP_KEYS,
  { action: 'next', means: 'move', keys: ['right', 'l'], does: 'Next technique', hint: ['←→', 'technique'] },
  { action: 'previous', means: 'move', keys: ['left', 'h'], does: 'Previous technique' },
  bind('next'),
  bind('previous'),
  bind('first', 'To the first'),
  bind('last', 'To the last'),
] as const satisfies readonly Binding[];

/** With fewer rows than this, none can be spared for a heading. */
const HEADED_FROM = 5;

/** A line of the table. A narrow one has short columns, to leave the notation what room it can. */
function tableLine(width: number, name: string, size: string, unlocks: string, rest: (room: number) => string): string {
  const isWide = width >= 60;
  const start = `${fit(name, isWide ? 24 : clamp(width - 22, 12, 20))} ${size.padStart(isWide ? 4 : 2)} ${fit(unlocks, isWide ? 9 : 4)} `;
  return start + rest(width - widthOf(start));
}

function rowOf(theme: Theme, layout: Layout, step: OpenStep, width: number): string {
  const { name, level, size, unlocks } = step;
  const gives = unlocks.finish || width >= 60 ? noteUnlocks(unlocks) : `+${unlocks.digits}`;
  const shown = unlocks.finish ? theme.good(gives) : unlocks.digits > 0 ? gives : theme.muted(gives);
  return tableLine(width, theme[level](name), String(size || ''), shown, (room) =>
    theme.muted(notationIn(layout, step, room)),
  );
}

function headingOf(width: number): string {
  return width >= 60 ? tableLine(width, 'Technique', 'Size', 'Unlocks', () => 'Notation') : 'Technique, size, unlocks';
}

function aboutOpenSteps({ accent }: Theme): string[] {
  return [
    `A step's ${accent('size')} is the number of facts that it rests on, such as "row 4 has a 5 somewhere". ` +
      `It ${accent('unlocks')} the digits that it and the singles after it fill. ${accent('stte')} means that singles ` +
      `then finish the puzzle, and ${accent('btte')} that basic steps do.`,
  ];
}

function noteOf(theme: Theme, step: OpenStep): Note {
  const facts = [step.size > 0 && `size ${step.size}`, noteUnlocks(step.unlocks)].filter(Boolean).join(', ');
  return { ...stepNote(theme, step), corner: theme.muted(facts) };
}

/** Every step that is open at a position, to look at and to take. */
export function OpenSteps({ grid, onTake }: OpenStepsProps): ReactNode {
  const shell = useShell();
  const { theme, body, back, ask, notify } = shell;
  const layout = layoutOf(grid.rules);
  const job = useJob('allSteps', grid);
  const [{ sort, cell }, setArrangement] = useState<{ sort?: Sort; cell?: number }>({ sort: 'effort' });
  const [isTable, setTable] = useState(false);
  // The step and not its row, since steps that are still being found are sorted in above it.
  const [chosen, choose] = useState<OpenStep>();
  const steps = arranged(job.steps, { sort, cell });
  const selected = Math.max(0, chosen ? steps.indexOf(chosen) : 0);
  const step: OpenStep | undefined = steps[selected];

  const select = (index: number): void => choose(steps[clamp(index, 0, steps.length - 1)]);
  const arrange = (change: { sort?: Sort; cell?: number }): void => {
    setArrangement({ sort, cell, ...change });
    choose(undefined);
  };
  const filter = (text: string): void => {
    const named = parseCell(text.trim(), layout.size);
    if (named === undefined && text.trim()) notify(`“${text}” is no cell. Write r4c3 for row 4, column 3.`);
    else arrange({ cell: named });
  };
  const take = (): void => {
    onTake(step);
    back();
  };
  const starts = steps.flatMap(({ technique }, index) => (technique === steps[index - 1]?.technique ? [] : index));
  const caveat = job.failure ? 'the search failed  ' : job.result?.truncated ? 'cut short  ' : '';
  const scope = cell === undefined ? '' : ` in ${layout.nameOf[cell]}`;
  const screen = {
    title: `All steps${scope || ' here'}`,
    status: (
      <Text>
        {job.isRunning && <Busy>searching</Busy>}
        <Tone tone="warning">{job.isRunning ? '  ' : caveat}</Tone>
        <Tone tone="muted">
          {counted(steps.length, 'step')}, by {sort ?? 'technique'}
        </Tone>
      </Text>
    ),
    bindings: OPEN_STEP_KEYS,
    about: aboutOpenSteps(theme),
    actions: {
      down: () => select(selected + 1),
      up: () => select(selected - 1),
      next: () => select(starts.find((start) => start > selected) ?? selected),
      previous: () => select(starts.findLast((start) => start < selected) ?? 0),
      first: () => select(0),
      last: () => select(steps.length),
      accept: step && take,
      order: () => arrange({ sort: nextOf([...SORTS, undefined], sort) }),
      find: () => ask({ label: 'Only the steps that change the cell (empty for all):', onAnswer: filter }),
      switch: () => setTable(!isTable),
      ...stepActions(shell, grid, step),
    },
  };
  const table = (room: Size): ReactNode => (
    <Box flexDirection="column">
      {room.rows >= HEADED_FROM && <Tone tone="muted">{`  ${headingOf(room.columns - 2)}`}</Tone>}
      <List
        count={steps.length}
        selected={selected}
        row={(index, width) => rowOf(theme, layout, steps[index], width)}
        size={{ ...room, rows: room.rows - (room.rows >= HEADED_FROM ? 1 : 0) }}
        onSelect={select}
        onChoose={isTable ? () => setTable(false) : take}
      />
    </Box>
  );
  const { primer, about } = boardHelp(theme);
  if (isTable)
    return (
      <Screen {...screen} primer={primer} about={[...screen.about, ...about]}>
        {table(body)}
      </Screen>
    );
  const none = cell === undefined ? 'No technique in use applies here.' : `No step changes ${layout.nameOf[cell]}.`;
  const waiting = job.isRunning ? 'Searching…' : printable(job.failure?.message ?? none);
  return (
    <BoardScreen
      {...screen}
      view={{ grid, picture: step?.picture, effects: step, cursor: step ? undefined : cell }}
      note={step ? noteOf(theme, step) : { title: screen.title, paragraphs: [waiting] }}
      onPick={(click) => arrange({ cell: click.cell === cell ? undefined : click.cell })}
      aside={table}
      asideIs="mainList"
    />
  );
}
