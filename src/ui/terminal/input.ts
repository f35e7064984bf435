// Ink 6.8 knows neither pastes nor the mouse, and Node's key decoder gives up inside a long escape sequence and
// types the rest of it. So the terminal's input is read here, a whole sequence at a time.
import type { Readable } from 'node:stream';

export interface Key {
  /** The character typed, or a name: `left`, `enter`, `space`, `ctrl-c`, `paste`. */
  readonly name: string;
  /** The text of a paste. */
  readonly pasted?: string;
}

/** A place on the screen, counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Button = 'left' | 'middle' | 'right';

export type Input =
  | { readonly kind: 'key'; readonly key: Key; readonly sequence: string }
  /** `adds`: the pointer was dragged here, or Shift, Alt or Ctrl was held. */
  | { readonly kind: 'click'; readonly at: Point; readonly button: Button; readonly adds?: 'drag' | 'key' }
  /** `turns` is positive downwards. */
  | { readonly kind: 'wheel'; readonly at: Point; readonly turns: number }
  /** The terminal's answer to a question, such as `11;rgb:0000/0000/0000` for its background. */
  | { readonly kind: 'report'; readonly report: string }
  | { readonly kind: 'longPaste' };

export const LONGEST_PASTE = 1_000_000;

const ESC = '\x1b';
const BELL = '\x07';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/** How long a lone Esc may yet turn out to start a sequence. */
const ESCAPE_MS = 20;
/** The same before anything has come, when it is more likely to start the answer about the background. */
const FIRST_ESCAPE_MS = 300;
/** A sequence or a paste that never ends must not hold the keys for ever. */
const UNFINISHED_MS = 1500;

/** What follows Esc in a control sequence (the Linux console doubles its bracket), a keypad key and a report. */
const OPENINGS = ['\\[\\[?[0-?]*[ -/]*', 'O\\d*', '[\\]P_](?:[ -~]*)'];
const SEQUENCE = new RegExp(
  `^${ESC}(?:\\[(?:\\[[A-E]|M[^]{3}|[0-?]*[ -/]*[@-Z^-~]|\\d+\\$)|O\\d*[@-~]|[\\]P_][ -~]*(?:${BELL}|${ESC}\\\\))`,
);
const UNFINISHED = new RegExp(`^${ESC}(?:${OPENINGS.join('|')})${ESC}?$`);
/** Esc, and those keys with Alt that begin as a report does. If no more comes at once, they were keys. */
const WHOLE_KEY = new RegExp(`^${ESC}[\\]P_]?$`);
const MOUSE = /^\[<(\d+);(\d+);(\d+)M$/;
const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];

const CHARACTERS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};

/** The keys that send a sequence, by what follows its Esc. With another modifier they send another, which does nothing. */
const SEQUENCES = new Map(
  Object.entries({
    up: '[A OA',
    down: '[B OB',
    right: '[C OC',
    left: '[D OD',
    home: '[H OH [1~ [7~',
    end: '[F OF [4~ [8~',
    delete: '[3~',
    pageup: '[5~',
    pagedown: '[6~',
    enter: 'OM',
    'shift-tab': '[Z',
    'shift-up': '[1;2A [a',
    'shift-down': '[1;2B [b',
    'shift-right': '[1;2C [c',
    'shift-left': '[1;2D [d',
  }).flatMap(([name, codes]) => codes.split(' ').map((code) => [code, name])),
);

function nameOf(character: string): string | undefined {
  if (character in CHARACTERS) return CHARACTERS[character];
  if (character < ' ') return `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}`;
  return /\p{C}/u.test(character) ? undefined : character;
}

function mouseOf([code, column, row]: readonly number[]): Input | undefined {
  const at = { x: column - 1, y: row - 1 };
  if (code === 64 || code === 65) return { kind: 'wheel', at, turns: code === 64 ? -1 : 1 };
  if ([4, 8, 16, 32].includes(code)) return { kind: 'click', at, button: 'left', adds: code === 32 ? 'drag' : 'key' };
  return code in BUTTONS ? { kind: 'click', at, button: BUTTONS[code] } : undefined;
}

/** What a character or a whole sequence means, if anything. */
function meaningOf(sequence: string): Input | undefined {
  const code = sequence.length > 1 && sequence.startsWith(ESC) ? sequence.slice(1) : undefined;
  const name = code ? SEQUENCES.get(code) : nameOf(sequence);
  if (name) return { kind: 'key', key: { name }, sequence };
  if (code?.startsWith(']')) return { kind: 'report', report: code.slice(1, code.endsWith(BELL) ? -1 : -2) };
  const mouse = MOUSE.exec(code ?? '');
  return mouse ? mouseOf(mouse.slice(1).map(Number)) : undefined;
}

/** The first character or sequence of some input, or nothing while the rest of it may still be on its way. */
function firstOf(text: string): string | undefined {
  const [first, second] = text;
  if (first !== ESC) return first;
  const whole = SEQUENCE.exec(text);
  if (whole) return whole[0];
  if (second === undefined || UNFINISHED.test(text)) return undefined;
  // Esc with a character or a key's sequence behind it is that key with Alt.
  if (second !== ESC) return ESC + second;
  const next = SEQUENCE.exec(text.slice(1))?.[0];
  if (next === undefined) return UNFINISHED.test(text.slice(1)) ? undefined : ESC;
  return SEQUENCES.has(next.slice(1)) ? ESC + next : ESC;
}

/** Turns a terminal's input into keys, pastes, clicks and reports. Whatever it does not know is dropped whole. */
export function listenToInput(stream: Readable, onInput: (input: Input) => void): void {
  let pending = '';
  /** Inside a paste, its text so far, or null once that is too long to keep. */
  let paste: string | null | undefined;
  let escapeMs = FIRST_ESCAPE_MS;
  let timer: NodeJS.Timeout | undefined;

  const hear = (input: Input | undefined): void => {
    escapeMs = ESCAPE_MS;
    if (input) onInput(input);
  };
  const addToPaste = (length: number): void => {
    const text = pending.slice(0, length);
    pending = pending.slice(length);
    if (typeof paste !== 'string') return;
    paste = paste.length + text.length > LONGEST_PASTE ? null : paste + text;
    if (paste === null) hear({ kind: 'longPaste' });
  };
  const endPaste = (): void => {
    const pasted = paste?.replace(/\r\n?/g, '\n');
    paste = undefined;
    if (pasted) hear({ kind: 'key', key: { name: 'paste', pasted }, sequence: pasted });
  };
  /** Takes what it can from the front of the input, and says whether to go on. */
  const take = (): boolean => {
    if (paste !== undefined) {
      const end = pending.indexOf(PASTE_END);
      // The closing bracket may come in two pieces.
      addToPaste(end < 0 ? Math.max(0, pending.length - PASTE_END.length) : end);
      if (end >= 0) endPaste();
      return end >= 0;
    }
    const sequence = firstOf(pending);
    if (sequence === undefined) return false;
    pending = pending.slice(sequence.length);
    if (sequence === PASTE_START) paste = '';
    else hear(meaningOf(sequence));
    return true;
  };
  const giveUp = (): void => {
    if (paste !== undefined) {
      addToPaste(pending.length);
      endPaste();
    } else if (pending === ESC) hear(meaningOf(ESC));
    pending = '';
  };

  stream.setEncoding('utf8').on('data', (chunk: string) => {
    clearTimeout(timer);
    pending += chunk;
    while (take());
    const isEscape = paste === undefined && WHOLE_KEY.test(pending);
    if (pending || paste !== undefined) timer = setTimeout(giveUp, isEscape ? escapeMs : UNFINISHED_MS).unref();
  });
}
