import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';

/** A path as a shell would take it. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir());
}

export function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Terminals paste a dragged-in file's path as it is, in quotes, with backslashes as a shell wants them, or as a URL. */
function readingsOf(text: string): string[] {
  if (text.startsWith('file://')) {
    try {
      return [fileURLToPath(text)];
    } catch {
      return [];
    }
  }
  const asShellWord = text.replace(/'([^']*)'|\\(.)/g, '$1$2');
  return [text, text.replace(/^"(.*)"$/, '$1'), asShellWord].map(expandHome);
}

/** The file or folder that a paste names, if there is one. A lone dot is a blank cell, not a folder. */
export function draggedPath(pasted: string): string | undefined {
  const text = pasted.trim();
  return /[\n\r]|^[\d.]*$/.test(text) ? undefined : readingsOf(text).find(kindOf);
}
