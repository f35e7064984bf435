/** A paragraph, a numbered line of an argument, or an item of a list. Its text has no number, bullet or line feed. */
export interface Line {
  readonly text: string;
  readonly number?: number;
  readonly bullet?: true;
  /** How many inner suppositions it stands inside. None if absent. */
  readonly depth?: number;
}

/** Why a step holds, for a view to lay out. */
export interface Explanation {
  /** What is said ahead of the lines: the facts that they use, and what they will show. It may be empty. */
  readonly opening: readonly Line[];
  /** One for each stage of the picture's walk, in the same order. */
  readonly lines: readonly Line[];
  /** What the lines come to. For a step with no walk, all of its reasoning. */
  readonly closing: readonly Line[];
  /** "Remove 5 from r4c3." */
  readonly conclusion: string;
}

/** Words as a technique writes them. A string is a paragraph, or several with line feeds between them. */
export type Prose = string | readonly (string | Line)[];

export function listItem(text: string): Line {
  return { text, bullet: true };
}

export function paragraphsOf(prose: Prose): Line[] {
  return [prose].flat().flatMap((item): Line[] => {
    if (typeof item !== 'string') return [item];
    return item === '' ? [] : item.split('\n').map((text) => ({ text }));
  });
}

/** The whole explanation in reading order. After a lone paragraph the conclusion runs on. */
export function allLines({ opening, lines, closing, conclusion }: Explanation): Line[] {
  const all = [...opening, ...lines, ...closing];
  return all.length === 1 ? [{ text: `${all[0].text} ${conclusion}` }] : [...all, { text: conclusion }];
}

/** What stands in front of a line in plain text, and what a wrapped line hangs from: `9. `, `> 9. `, `- ` or nothing. */
export function leadOf({ number, bullet, depth = 0 }: Line): string {
  return `${'> '.repeat(depth)}${number ? `${number}. ` : ''}${bullet ? '- ' : ''}`;
}

export function plainText(lines: readonly Line[]): string {
  return lines.map((line) => leadOf(line) + line.text).join('\n');
}
