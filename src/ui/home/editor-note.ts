import type { Slip } from '../../solver/slips.ts';
import type { Note } from '../frame/note.tsx';
import type { Theme } from '../theme.ts';
import type { Draft } from './draft.ts';

/** What to do next, or what is wrong. */
export function editorNote({ kind, isAtEnd }: Draft, theme: Theme, trouble?: Partial<Slip>): Note {
  const key = (name: string): string => theme.accent(theme.strong(name));
  if (trouble?.message) {
    const corner = kind === 'own' ? 'yours' : 'printed';
    const help = trouble.wrongEntries?.length
      ? `If that is what your paper says, press ${key('r')} to rub out what is wrong, and then ${key('Enter')} for a hint. If you mistyped, type over it.`
      : `Move to a cell, or click it, and type over it; ${key('Tab')} changes between printed digits and yours. If the digits have slid along, ${key('i')} puts in a blank and ${key('d')} takes out a cell.`;
    const names = 'r4c3 is the cell in row 4 and column 3.';
    return {
      title: 'Something is amiss',
      corner,
      paragraphs: [theme.warning(trouble.message), help, theme.muted(names)],
    };
  }
  const onward = `${key('Enter')} checks it and gives a gentle hint, with no answer in sight. ${key('s')} steps through the whole answer.`;
  if (kind === 'own') {
    const guide = `Type the digits that you have filled in, and ${key('Space')} for a cell still empty. The cursor passes over printed digits; ${key('Tab')} goes back to them.`;
    return { title: 'Your own digits', paragraphs: [guide, onward] };
  }
  const guide = isAtEnd
    ? `That was the last cell. If you have filled in digits yourself, press ${key('Tab')} and add them.`
    : `Type the printed digits row by row, with ${key('Space')} for each blank. Then ${key('Tab')}, to add any that you have filled in.`;
  const pasting = 'Or paste a puzzle in any format. Jigsaws and killers come in that way.';
  return { title: 'The printed digits', paragraphs: [guide, onward, theme.muted(pasting)] };
}
