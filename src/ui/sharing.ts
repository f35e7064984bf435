import { printable } from '../formats/printable.ts';
import { writeLabelled, writePuzzle } from '../formats/write.ts';
import { type Grid, hasOwnMarks } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { ExplainedStep } from '../step/explained.ts';
import { writeOutputFile } from '../system/output-file.ts';
import { yesOrNo } from './frame/prompt.tsx';
import type { Shell } from './frame/shell.ts';
import { expandHome } from './home/paths.ts';

type Format = Parameters<typeof writePuzzle>[1];
type Data = string | Uint8Array;

const COPY_FORMATS: readonly { key: string; label: string; format: Format }[] = [
  { key: 'p', label: 'pencil marks', format: 'pencilmarks' },
  { key: 'l', label: 'line', format: 'line' },
  { key: 'g', label: 'grid', format: 'grid' },
  { key: 'h', label: 'HoDoKu library line', format: 'library' },
  { key: 'j', label: 'JSON', format: 'json' },
];

/** Shows a PuzzleError in the footer. Anything else is a fault, and is thrown on. */
export function reportError({ notify }: Shell, error: unknown): void {
  if (!(error instanceof PuzzleError)) throw error;
  notify(error.message, 'bad');
}

export function copyText({ copy, notify }: Shell, text: string): void {
  copy(text);
  notify('Copied, if this terminal allows it. If nothing pastes, S saves to a file.', 'good');
}

/** Asks for a format, and puts the position on the clipboard. */
export function copyPosition(shell: Shell, grid: Grid): void {
  const onAnswer = (answer: string): void => {
    const chosen = COPY_FORMATS.find(({ key }) => key === (answer === 'enter' || answer === 'y' ? 'p' : answer));
    try {
      if (chosen) copyText(shell, writePuzzle(grid, chosen.format));
    } catch (error) {
      reportError(shell, error);
    }
  };
  shell.ask({ label: 'Copy as', oneKey: true, answers: COPY_FORMATS, onAnswer });
}

/** A file that exists is replaced only after a yes. */
async function save(shell: Shell, name: string, data: Data, onSaved?: () => void, replace = false): Promise<void> {
  try {
    await writeOutputFile(expandHome(name), data, { replace });
    shell.notify(`Saved to ${printable(name)}.`, 'good');
    onSaved?.();
  } catch (error) {
    if (!(error instanceof PuzzleError && error.code === 'file-exists')) return reportError(shell, error);
    const onNo = (): void => shell.notify('Nothing was saved.');
    shell.ask(yesOrNo('That file exists. Replace it?', () => void save(shell, name, data, onSaved, true), onNo));
  }
}

function askForName({ ask }: Shell, label: string, text: string, onName: (name: string) => void): void {
  ask({ label, text, onAnswer: (name) => name.trim() && onName(name.trim()) });
}

export function saveText(shell: Shell, usualName: string, text: string): void {
  askForName(shell, 'Save as:', usualName, (name) => void save(shell, name, `${text.trimEnd()}\n`));
}

/** JSON is the one format that keeps all of a position for every variant. */
export function savePosition(shell: Shell, grid: Grid): void {
  saveText(shell, 'position.json', writePuzzle(grid, 'json'));
}

/** As text that people can read, where the name asks for that and nothing would be lost. */
export function savePuzzle(shell: Shell, grid: Grid, label: string | undefined, onSaved: () => void): void {
  askForName(shell, 'Save as:', 'puzzle.json', (name) => {
    const isText = /\.txt$/i.test(name) && !grid.entries.some(Boolean) && !hasOwnMarks(grid);
    void save(shell, name, `${writeLabelled(grid, isText ? 'grid' : 'json', label)}\n`, onSaved);
  });
}

/** Asks for a file name, and saves a position with its step drawn on it. */
export function savePicture(shell: Shell, grid: Grid, step?: ExplainedStep): void {
  askForName(shell, 'Save as a .png or .svg picture:', `${step?.technique ?? 'position'}.png`, (name) => {
    shell.notify('Drawing…');
    shell.engine.run(
      'picture',
      { name, grid, step },
      { onResult: (data) => void save(shell, name, data), onFailure: ({ message }) => shell.notify(message, 'bad') },
    );
  });
}
