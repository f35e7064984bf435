import { homedir } from 'node:os';
import { writePuzzle } from '../formats/write.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { writeOutputFile } from '../system/output-file.ts';
import type { Shell } from './frame/shell.ts';

type Format = Parameters<typeof writePuzzle>[1];

const COPY_FORMATS: Readonly<Record<string, Format>> = {
  l: 'line',
  g: 'grid',
  p: 'pencilmarks',
  h: 'library',
  j: 'json',
};

/** A path as a shell would take it. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir());
}

/** Shows a PuzzleError in the footer. Anything else is a fault, and is thrown on. */
export function reportError({ notify }: Shell, error: unknown): void {
  if (!(error instanceof PuzzleError)) throw error;
  notify(error.message, 'bad');
}

/** Asks for a format, and puts the position on the clipboard. */
export function copyPosition(shell: Shell, grid: Grid): void {
  const onAnswer = (key: string): void => {
    const format = COPY_FORMATS[key === 'enter' || key === 'y' ? 'p' : key];
    if (!format) return;
    try {
      shell.copy(writePuzzle(grid, format));
      shell.notify('Copied, if this terminal allows it. If nothing pastes, s saves to a file.', 'good');
    } catch (error) {
      reportError(shell, error);
    }
  };
  shell.ask({
    label: 'Copy as [p]encil marks, [l]ine, [g]rid, [h]odoku library line or [j]son?',
    oneKey: true,
    onAnswer,
  });
}

/** Asks for a file name, and writes the position as JSON, the one format that keeps all of it for every variant. */
export function savePosition(shell: Shell, grid: Grid): void {
  const write = async (name: string, replace: boolean): Promise<void> => {
    try {
      await writeOutputFile(expandHome(name), `${writePuzzle(grid, 'json').trimEnd()}\n`, { replace });
      shell.notify(`Saved to ${name}.`, 'good');
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === 'file-exists')) return reportError(shell, error);
      const onAnswer = (key: string): void =>
        key === 'y' ? void write(name, true) : shell.notify('Nothing was saved.');
      shell.ask({ label: 'That file exists. Replace it? (y/n)', oneKey: true, onAnswer });
    }
  };
  shell.ask({
    label: 'Save as:',
    text: 'position.json',
    onAnswer: (name) => name.trim() && void write(name.trim(), false),
  });
}
