import { isPlainLine } from './cells.ts';
import { checkLimit } from './limits.ts';

/** How far a passage that may span lines reaches. */
export interface Extent {
  /** Whether it still lacks its end. */
  isOpen(): boolean;
  /** Takes the next line in, or says that it belongs to something else. */
  takes(line: string): boolean;
}

const MOST_LINES_OF_A_FIELD = 100;
const XML_END = /<\/(opensudoku|java|html|svg)\s*>/i;
const NEXT_PUZZLE = /^\{\s*"(size|givens|puzzle|grid)".*\}\s*$/;

/** Until the element closes that one of the known documents opens with. */
export function xmlDocument(first: string): Extent {
  let isOpen = !XML_END.test(first);
  return {
    isOpen: () => isOpen,
    takes(line) {
      isOpen = !XML_END.test(line);
      return true;
    },
  };
}

export function soloSave(): Extent {
  return { isOpen: () => true, takes: (line) => /^\s*(?!SAVEFILE)[A-Z]+ *:\d+:/.test(line) };
}

interface Nesting {
  readonly depth: number;
  readonly deepest: number;
  /** Lists, objects and fields: what takes memory once parsed. */
  readonly values: number;
  readonly longestString: number;
  readonly inString: boolean;
}

/** How deep in brackets JSON text ends, and how deep and large it got. */
function nesting(text: string, start: number): Nesting {
  let [depth, deepest, values, inString] = [start, start, 0, false];
  let [quote, longestString] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') {
      if (inString) longestString = Math.max(longestString, index - quote - 1);
      quote = index;
      inString = !inString;
    } else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if (character === ':') values++;
    else if (character === '{' || character === '[') {
      deepest = Math.max(deepest, ++depth);
      values++;
    }
  }
  return { depth, deepest, values, longestString, inString };
}

/** Throws a PuzzleError for JSON that it would not be safe to parse. */
export function checkJsonLimits(text: string): { isCutShort: boolean } {
  checkLimit('document', text.length);
  const { depth, deepest, values, longestString } = nesting(text, 0);
  checkLimit('nesting', deepest);
  checkLimit('values', values);
  checkLimit('string', longestString);
  return { isCutShort: depth > 0 };
}

/** Until the brackets close. A line of JSON that was cut short must not swallow the puzzles after it. */
export function jsonValue(first: string): Extent {
  let state = nesting(first, 0);
  let mayList = /^\s*\[|"puzzles"/.test(first);
  return {
    isOpen: () => state.depth > 0 && !state.inString,
    takes(line) {
      if (isPlainLine(line) || (!mayList && NEXT_PUZZLE.test(line))) return false;
      mayList ||= line.includes('"puzzles"');
      state = nesting(line, state.depth);
      return true;
    },
  };
}

/** Forums break long strings anywhere: until `count` marks have been seen, over lines that match `continues`. */
export function untilCount(mark: RegExp, count: number, continues: RegExp): (first: string) => Extent {
  return (first) => {
    let seen = first.match(mark)?.length ?? 0;
    return {
      isOpen: () => seen < count,
      takes(line) {
        if (!continues.test(line) || isPlainLine(line)) return false;
        seen += line.match(mark)?.length ?? 0;
        return true;
      },
    };
  };
}

/** Mail and narrow pages break a line of cells into pieces of one width and a shorter rest. */
export function wrappedLine(first: string): Extent {
  let missing = 81 - first.length;
  return {
    isOpen: () => missing > 0,
    takes(line) {
      if (line.length !== Math.min(missing, first.length) || !/^[\d.]+$/.test(line)) return false;
      missing -= line.length;
      return true;
    },
  };
}

/** A quoted field may hold line breaks, but a stray quotation mark must not swallow the next record. */
export function csvRecord(first: string): Extent {
  const isOdd = (line: string): boolean => line.split('"').length % 2 === 0;
  const hasCellRun = (line: string): boolean => /[\d.]{50}/.test(line);
  let inField = isOdd(first);
  let hasPuzzle = hasCellRun(first);
  let lines = 1;
  return {
    isOpen: () => inField && lines < MOST_LINES_OF_A_FIELD,
    takes(line) {
      if (hasPuzzle && hasCellRun(line)) return false;
      hasPuzzle ||= hasCellRun(line);
      inField = inField !== isOdd(line);
      lines++;
      return true;
    },
  };
}
