import { type ReactNode, useMemo, useReducer } from 'react';
import { readText } from '../../formats/read.ts';
import { createGrid, type Grid, hasOwnMarks, valuesOf } from '../../grid/grid.ts';
import { counted } from '../../step/wording.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { clashesIn } from '../board/clashes.ts';
import { Busy } from '../frame/busy.tsx';
import { yesOrNo } from '../frame/prompt.tsx';
import { useQuitQuestion, useShell } from '../frame/shell.ts';
import { Tone } from '../frame/tone.tsx';
import { sayVariant } from '../puzzle-text.ts';
import type { Key } from '../terminal/input.ts';
import { gridOf, openCells, reduceDraft, startDraft, variantOf } from './draft.ts';
import { EDITOR_KEYS } from './editor-keys.ts';
import { editorNote } from './editor-note.ts';
import { openPaste } from './opening.ts';
import { useCheck } from './use-check.ts';

interface EditorProps {
  readonly typed?: string;
  /** A puzzle to change. */
  readonly grid?: Grid;
  /** A player's pencil marks, in place of its candidates. */
  readonly marks?: readonly number[];
}

/** A grid to copy a puzzle into, empty but for what has been `typed` already. */
export function Editor({ typed = '', grid }: EditorProps): ReactNode {
  const shell = useShell();
  const { theme, open, ask, notify, readOptions } = shell;
  const [draft, dispatch] = useReducer(reduceDraft, readOptions.variant, (variant) =>
    reduceDraft(startDraft(variant), grid ? { type: 'load', grid } : { type: 'type', text: typed }),
  );
  const { rules, squares, cursor, kind, isAtEnd } = draft;
  const copy = useMemo(() => gridOf({ rules, squares }), [rules, squares]);
  const values = valuesOf(copy);
  const [printed, own] = [copy.givens, copy.entries].map((digits) => digits.filter(Boolean).length);
  const clash = clashesIn(copy);
  const check = useCheck(copy, ({ cells: [cell] }) => cell === undefined || dispatch({ type: 'point', cell }));
  const sound = (): Grid => createGrid({ ...copy, candidates: undefined });

  const type = (text: string): void => {
    if (isAtEnd) notify('That was the last cell. The arrow keys go back.');
    else if (text !== '.' && !openCells(draft).includes(cursor))
      notify('This digit is printed. Press Tab to change those.');
    else if (Number(text) > rules.size) notify(`This grid takes 1 to ${rules.size}. z changes its size.`);
    else dispatch({ type: 'type', text });
  };
  const checkThen = (onSound: () => void): void => {
    if (clash.message) {
      dispatch({ type: 'point', cell: Math.max(...clash.cells) });
      notify('Put the repeated digit right first.');
    } else if (printed === 0 && !rules.cages) notify('Type the printed digits first.');
    else check.start(onSound);
  };
  const hint = (key: string): void => {
    // People end each row with Enter, so until the last row it takes a second one to ask for a hint.
    const isCopying = kind === 'printed' && cursor <= values.length - rules.size && !values.slice(cursor).some(Boolean);
    if (key === 'enter' && isCopying && draft.hasJustTyped) dispatch({ type: 'nextRow' });
    else checkThen(() => open({ screen: 'play', grid: sound(), wantsHint: true }));
  };
  const loss = `Throw away the ${counted(printed + own, 'digit')} that you have typed?`;
  useQuitQuestion(printed + own > 0 ? loss : undefined);
  const step = (): void => {
    const go = (): void => open({ screen: 'step', grid: sound() });
    if (check.slip) go();
    else checkThen(go);
  };
  const afterAsking = (leave: () => void): (() => void) =>
    printed + own === 0 ? leave : () => ask(yesOrNo(loss, leave));
  const paste = (key: Key): void => {
    if (key.pasted === undefined) return;
    const options = { variant: variantOf(rules) };
    const readings = readText(key.pasted, options);
    const grid = readings.length === 1 ? readings[0].grid : undefined;
    const cells = key.pasted.replace(/\s/g, '');
    // A few rows are the next part of this puzzle, and one whose digits clash is here to be put right.
    const isTyping = !readings[0]?.grid && /^[\d.]+$/.test(cells) && cells.length <= values.length;
    if (grid && !hasOwnMarks(grid) && !readings[0].warning) dispatch({ type: 'load', grid });
    else if (isTyping) dispatch({ type: 'type', text: cells });
    else openPaste({ ...shell, readOptions: options }, key);
  };

  const wrong = check.slip?.wrongEntries ?? [];
  return (
    <BoardScreen
      title="Type or paste a puzzle"
      status={
        <>
          {check.isRunning ? <Busy>checking</Busy> : <Tone tone="muted">{sayVariant(copy)}</Tone>}
          {'  '}
          <Tone tone="given">{printed} printed</Tone>
          {'  '}
          <Tone tone="entry">{own} yours</Tone>
        </>
      }
      bindings={EDITOR_KEYS}
      actions={{
        hint,
        step,
        mend: wrong.length > 0 && (() => dispatch({ type: 'rubOut', cells: wrong })),
        kind: () => dispatch({ type: 'otherKind' }),
        undo: draft.before && (() => dispatch({ type: 'undo' })),
        digit: type,
        blank: () => type('.'),
        move: (key) => dispatch({ type: 'move', key }),
        erase: () => dispatch({ type: 'erase' }),
        clear: () => dispatch({ type: 'rubOut', cells: [cursor] }),
        insert: () => dispatch({ type: 'insert' }),
        closeUp: () => dispatch({ type: 'closeUp' }),
        convert: () => dispatch({ type: 'convert' }),
        size: () => dispatch({ type: 'nextSize' }),
        variant: () => dispatch({ type: 'nextVariant' }),
        leave: afterAsking(shell.back),
        quit: shell.quit,
      }}
      onOtherKey={paste}
      onPick={({ cell }) => dispatch({ type: 'point', cell })}
      view={{ grid: copy, cursor, clashes: [...clash.cells, ...check.cells] }}
      isBare
      note={editorNote(draft, theme, clash.message ? clash : check.slip)}
    />
  );
}
