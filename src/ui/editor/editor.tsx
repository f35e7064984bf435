import { Text } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { readText } from '../../formats/read.ts';
import { assumedRules, rulesOf } from '../../formats/rule-parts.ts';
import { type Digits, MAX_SIZE } from '../../grid/digits.ts';
import type { Grid, GridParts } from '../../grid/grid.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { settled } from '../../library/doubts.ts';
import { corrected } from '../../solver/miscopies.ts';
import type { Slip } from '../../solver/slips.ts';
import { counted } from '../../step/wording.ts';
import type { BoardClick } from '../board/board.tsx';
import { BoardScreen } from '../board/board-screen.tsx';
import { Keypad } from '../board/keypad.tsx';
import { afterClick, viewOfSelection } from '../board/selection.ts';
import { type BoardView, clashesIn } from '../board/view.ts';
import { Busy, Tone } from '../frame/inline.tsx';
import { nextAfter } from '../frame/keys.ts';
import { ClickableText } from '../frame/mouse.tsx';
import { yesOrNo } from '../frame/prompt.tsx';
import { useQuitQuestion, useShell } from '../frame/shell.ts';
import { openPaste } from '../home/opening.ts';
import { sayVariant } from '../puzzle-text.ts';
import { copyPosition, saveText } from '../sharing.ts';
import type { Key } from '../terminal/input.ts';
import {
  atDigit,
  atDoubt,
  type Draft,
  doubtsIn,
  inPass,
  isOutline,
  type Outcome,
  opened,
  passesOf,
  pointed,
  rubOut,
  sheetIn,
  startDraft,
  unpartnered,
  withSheet,
} from './draft.ts';
import { draftActions, EDITOR_KEYS, ended, kindMenu, typeText, withSelection } from './keys.ts';
import { editorNote } from './note.ts';
import { uncoveredIn } from './outlining.ts';
import {
  copyOf,
  emptySheet,
  fileOf,
  gridOf,
  openDigitsOf,
  type Sheet,
  sheetOf,
  sheetOfReading,
  sheetWith,
} from './sheet.ts';
import { useCheck, useSetting } from './use-analysis.ts';

interface EditorProps {
  /** The first cells, which were typed on the screen before. */
  readonly typed?: string;
  /** A puzzle to change. */
  readonly grid?: Grid;
  /** A player's pencil marks, in place of its candidates. */
  readonly marks?: readonly Digits[];
  readonly label?: string;
  /** What was read of a puzzle that is not right yet, and the cells that may have been misread. */
  readonly reading?: { readonly copy: GridParts; readonly doubts?: readonly number[]; readonly message?: string };
  readonly isSetting?: boolean;
}

const EMPTY = 'Type a puzzle first.';
const LOSS = 'Throw away what you have not saved?';
const LEAVING = ['hint', 'solve', 'play', 'save', 'copy', 'switch'];

/** While regions are drawn, each cell shows the number of its own. */
function mapOf(copy: Grid): Grid {
  const none = copy.givens.map(() => 0);
  return {
    rules: copy.rules,
    givens: none,
    candidates: none,
    entries: copy.rules.regions?.map((region) => region + 1) ?? none,
  };
}

/** Goes to a cell that a slip names, in the pass that would mend it. */
function atSlip(draft: Draft, cell: number, slip: Slip | undefined): Draft {
  const kind = slip?.suspects.find((suspect) => suspect.cell === cell)?.kind;
  if (kind === 'given' || slip?.wrongEntries.includes(cell)) return atDigit(draft, cell);
  return pointed(draft, cell, kind && (kind === 'region' ? 'regions' : 'cages'));
}

/** A board on which to copy, mend or set a puzzle. */
export function Editor({ typed = '', grid, marks, label, reading, isSetting }: EditorProps): ReactNode {
  const shell = useShell();
  const { theme, open, ask, notify, readOptions } = shell;
  const [draft, setDraft] = useState(() => {
    const given = reading ? sheetOfReading(reading.copy, reading.doubts) : grid && sheetWith(grid, marks);
    const start = given ?? emptySheet(rulesOf(assumedRules(MAX_SIZE, readOptions)));
    return typeText(startDraft(start, isSetting ? 'none' : undefined), typed);
  });
  const apply = (outcome: Outcome): void => (typeof outcome === 'string' ? notify(outcome) : setDraft(outcome));
  const { pass, selection, symmetry, history } = draft;
  const sheet = sheetIn(draft);
  const copy = useMemo(() => copyOf(sheet), [sheet]);
  const clash = useMemo(() => clashesIn(copy), [copy]);
  const doubts = doubtsIn(sheet);
  const check = useCheck(copy);
  const setting = useSetting(draft, copy, setDraft);
  const [saved, setSaved] = useState(history.states[0].sheet);
  const isEmpty =
    ![copy.givens, copy.entries, copy.candidates].flat().some(Boolean) &&
    !copy.rules.cages?.length &&
    !copy.rules.regions?.some((region) => region >= 0);
  const isUnsaved = sheet !== saved && !isEmpty;
  useQuitQuestion(isUnsaved ? LOSS : undefined);

  const withGrid = (use: (grid: Grid) => void): void => {
    const sound = isEmpty ? new PuzzleError('empty', EMPTY) : orFault(() => gridOf(copy));
    if (sound instanceof PuzzleError) notify(sound.message);
    else if (doubts.length === 0) use(sound);
    else ask(yesOrNo(`${counted(doubts.length, 'cell')} may be misread. Go on?`, () => use(sound)));
  };
  const checkThen = (use: (grid: Grid) => void): void => {
    setDraft({ ...draft, typedFrom: undefined });
    if (isEmpty || uncoveredIn(copy.rules, 'regions').length > 0) withGrid(use);
    else
      check.start((slip) => {
        if (!slip) withGrid(use);
        else if (slip.cells.length > 0) setDraft((now) => atSlip(now, slip.cells[0], slip));
      });
  };
  const hint = (): void => checkThen((grid) => open({ screen: 'play', grid, label, wantsHint: true }));
  const accept = (): void => {
    const { wrongEntries = [], suspects = [] } = check.slip ?? {};
    // Once the note offers a change, Enter is no longer the end of what was typed before.
    const outcome = ended(suspects.length === 1 ? { ...draft, typedFrom: undefined } : draft);
    const mended = (): Sheet => sheetOf(corrected(copy, suspects[0]));
    if (outcome) apply(outcome);
    else if (wrongEntries.length > 0)
      ask(yesOrNo('Rub out the wrong digits?', () => apply(rubOut(draft, wrongEntries))));
    else if (suspects.length === 1) ask(yesOrNo('Make that change?', () => apply(withSheet(draft, mended()))));
    else if (!symmetry) hint();
  };
  const close = (): void => {
    if (draft.sum || selection.cells.length > 0) apply(pointed(draft, selection.cells[0] ?? selection.cursor));
    else if (isUnsaved) ask(yesOrNo(LOSS, shell.back));
    else shell.back();
  };
  const paste = (key: Key): void => {
    if (key.pasted === undefined) return;
    const { diagonals, boxes } = copy.rules;
    const options = { variant: diagonals ? 'diagonal' : boxes ? readOptions.variant : 'latin' } as const;
    const [first, second] = readText(key.pasted, options).slice(0, 2).map(settled);
    const cells = key.pasted.replace(/\s/g, '');
    const isBare = /^[\d.]+$/.test(cells) && cells.length <= copy.givens.length;
    const hasOutlines = copy.rules.cages || copy.rules.regions;
    // A few rows are the next part of this puzzle, and bare digits go into the outlines that were drawn for them.
    if (isBare && (!first?.grid || hasOutlines || pass !== 'printed')) apply(typeText(draft, cells));
    else if (first?.grid && !second && !first.warning) apply(opened(withSheet(draft, sheetWith(first.grid))));
    else openPaste({ ...shell, readOptions: options }, key);
  };

  const uncovered = uncoveredIn(copy.rules, pass);
  const isOutlining = isOutline(pass);
  const isWrong = Boolean(check.slip?.wrongEntries.length);
  const doubtful = [...doubts, ...(isWrong ? [] : check.cells)];
  const clashes = [...(pass === 'regions' ? [] : clash.cells), ...(isWrong ? check.cells : [])];
  const marked =
    [doubtful, clashes, uncovered, unpartnered(draft), setting.shown?.spare ?? []].find((cells) => cells.length > 0) ??
    [];
  const goTo = (step: number): void => {
    const cell = nextAfter(marked, selection.cursor, step);
    if (cell === undefined) notify('No cell is marked.');
    else if (doubts.includes(cell)) apply(atDoubt(draft, cell));
    else apply(isOutlining || check.slip ? atSlip(draft, cell, check.slip) : atDigit(draft, cell));
  };
  const showsCandidates = symmetry !== undefined && pass !== 'marks' && !isOutlining;
  const view: BoardView = {
    grid: pass === 'regions' ? mapOf(copy) : showsCandidates ? { ...copy, candidates: openDigitsOf(copy) } : copy,
    pencilMarks: isOutlining ? copy.givens.map(() => 0) : undefined,
    ...viewOfSelection(selection),
    clashes,
    doubtful,
    ...(uncovered.length > 0
      ? { undecided: uncovered, undecidedAs: 'uncovered' }
      : { undecided: setting.shown?.undecided, spare: setting.shown?.spare }),
  };
  const click = (at: BoardClick): void => apply(withSelection(draft, afterClick(selection, at)));
  const isBusy = check.isRunning || setting.isBusy;
  const [printed, own] = [copy.givens, copy.entries].map((digits) => digits.filter(Boolean).length);
  return (
    <BoardScreen
      title={passesOf(sheet).map((each) => (
        <ClickableText key={each} onClick={() => apply(inPass(draft, each))}>
          <Tone tone={each === pass ? 'accent' : 'muted'} inverse={each === pass}>{` ${each} `}</Tone>
        </ClickableText>
      ))}
      status={
        isBusy ? (
          <Busy>checking</Busy>
        ) : (
          <Text>
            {shell.body.columns > 96 && (
              <Tone tone="muted">{`${printable(label ?? '').slice(0, 24)}  ${sayVariant(copy)}  `}</Tone>
            )}
            <Tone tone="given">{printed} printed</Tone>
            {'  '}
            <Tone tone="entry">{own} yours</Tone>
          </Text>
        )
      }
      bindings={EDITOR_KEYS}
      actions={{
        ...draftActions(draft, apply),
        hint,
        accept,
        end: isOutlining && selection.cells.length > 0 && accept,
        close,
        solve: () => (check.slip ? withGrid : checkThen)((grid) => open({ screen: 'step', grid, label })),
        play: () => checkThen((grid) => open({ screen: 'play', grid, label })),
        save: () =>
          isEmpty
            ? notify(EMPTY)
            : saveText(
                shell,
                'puzzle.json',
                (name) => fileOf(copy, name, label),
                () => setSaved(sheet),
              ),
        copy: () => withGrid((grid) => copyPosition(shell, grid)),
        shape: () => ask(kindMenu(draft, apply, ask)),
        setting: () => ask(setting.menu()),
        next: () => goTo(1),
        previous: () => goTo(-1),
        // A cage that is still open would be left out.
        ...(draft.sum &&
          Object.fromEntries(
            LEAVING.map((action) => [action, () => notify('Enter ends this cage, and Esc drops it.')]),
          )),
      }}
      onOtherKey={paste}
      onPick={click}
      onDrag={click}
      view={view}
      isBare={isOutlining || !(symmetry || pass === 'marks' || copy.candidates.some(Boolean))}
      note={editorNote(theme, draft, copy, {
        slip: check.slip,
        clash: clash.message,
        doubt: reading?.message,
        setting,
      })}
      aside={(room) => <Keypad size={copy.rules.size} room={room} hasZero={pass === 'cages'} />}
    />
  );
}
