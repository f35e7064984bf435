import { printable } from '../formats/printable.ts';
import { type TextFormat, writePuzzle } from '../formats/write.ts';
import type { Grid } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import type { ExplainedStep } from '../step/explained.ts';
import { writeOutputFile } from '../system/output-file.ts';
import { type Answer, menu, yesOrNo } from './frame/prompt.tsx';
import type { Shell } from './frame/shell.ts';
import { expandHome } from './home/opening.ts';

type Data = string | Uint8Array;

export function copyText({ copy, notify }: Shell, text: string): void {
  copy(text);
  notify('Copied, if this terminal allows it. If nothing pastes, S saves to a file.', 'good');
}

/** Asks for a format, and puts the position on the clipboard. */
export function copyPosition(shell: Shell, grid: Grid): void {
  const as = (format: TextFormat) => (): void => {
    const text = orFault(() => writePuzzle(grid, format));
    if (text instanceof PuzzleError) shell.notify(text.message, 'bad');
    else copyText(shell, text);
  };
  const formats: Answer[] = [
    ['p', 'pencil marks', as('pencilmarks')],
    ['l', 'line', as('line')],
    ['g', 'grid', as('grid')],
    ['h', 'HoDoKu library line', as('library')],
    ['j', 'JSON', as('json')],
  ];
  shell.ask(menu('Copy as', formats, (key) => (key === 'enter' || key === 'y') && as('pencilmarks')()));
}

/** A file that exists is replaced only after a yes. */
async function save(shell: Shell, name: string, data: Data, onSaved?: () => void, replace = false): Promise<void> {
  try {
    await writeOutputFile(expandHome(name), data, { replace });
    shell.notify(`Saved to ${printable(name)}.`, 'good');
    onSaved?.();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    if (error.code !== 'file-exists') return shell.notify(error.message, 'bad');
    const onNo = (): void => shell.notify('Nothing was saved.');
    shell.ask(yesOrNo('That file exists. Replace it?', () => void save(shell, name, data, onSaved, true), onNo));
  }
}

function askForName({ ask }: Shell, label: string, text: string, onName: (name: string) => void): void {
  ask({ label, text, onAnswer: (name) => name.trim() && onName(name.trim()) });
}

/** Asks for a file name, on which the text may depend. */
export function saveText(shell: Shell, usual: string, textFor: (name: string) => string, onSaved?: () => void): void {
  askForName(shell, 'Save as:', usual, (name) => void save(shell, name, `${textFor(name).trimEnd()}\n`, onSaved));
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
