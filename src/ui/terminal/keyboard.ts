import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Readable } from 'node:stream';

export interface Key {
  /** The character typed, or a name: `left`, `enter`, `space`, `ctrl-c`, `paste`. */
  readonly name: string;
  /** The text of a paste. */
  readonly pasted?: string;
}

interface KeyListener {
  onKey(key: Key): void;
  /** The terminal's answer to a question, such as `11;rgb:0000/0000/0000` for its background. */
  onReport(report: string): void;
}

const ESCAPE = '\x1b';
/** How long to wait for the rest of an escape sequence, or of a paste that came with no brackets. */
const PATIENCE_MS = 25;
/** A paste whose closing bracket never comes must not hold the keys for ever. */
const PASTE_PATIENCE_MS = 1000;
const LONGEST_TYPED_BURST = 15;

function keyOf({ name, ctrl, meta, shift, sequence = '' }: Keypress): Key[] {
  if (name === 'return' || name === 'enter') return [{ name: 'enter' }];
  if (name === 'escape') return Array.from(sequence, () => ({ name }));
  // Esc and a character in quick succession arrive as one Alt key.
  if (meta && sequence.length === 2) return [{ name: 'escape' }, { name: sequence[1] }];
  if (/^[^\p{C} ]$/u.test(sequence)) return [{ name: sequence }];
  if (!name || name === 'undefined') return [];
  return [{ name: `${ctrl ? 'ctrl-' : shift && name === 'tab' ? 'shift-' : ''}${name}` }];
}

function pasteOf(text: string): Key {
  return { name: 'paste', pasted: text.replace(/\r\n?/g, '\n') };
}

/** Nobody types this much at once. A key that is held down repeats one character, and is no paste. */
function looksPasted(text: string): boolean {
  return text.length > LONGEST_TYPED_BURST && new Set(text).size > 3 && !text.includes(ESCAPE) && /\d/.test(text);
}

/** Turns a terminal's input into keys, pastes and reports. */
export function listenToKeys(input: Readable, { onKey, onReport }: KeyListener): void {
  let mode: 'keys' | 'paste' | 'report' = 'keys';
  let burst: Keypress[] = [];
  let timer: NodeJS.Timeout | undefined;
  const take = (): string => {
    const text = burst.map(({ sequence }) => sequence).join('');
    burst = [];
    return text;
  };
  const flush = (next: typeof mode = 'keys'): void => {
    clearTimeout(timer);
    const [presses, was] = [burst, mode];
    const text = take();
    mode = next;
    if (was === 'report') onReport(text);
    else if (was === 'paste' || looksPasted(text)) onKey(pasteOf(text));
    else for (const key of presses.flatMap(keyOf)) onKey(key);
  };
  const settle = (): void => {
    clearTimeout(timer);
    if (mode === 'keys' && burst.length <= LONGEST_TYPED_BURST) flush();
    else timer = setTimeout(flush, mode === 'paste' ? PASTE_PATIENCE_MS : PATIENCE_MS).unref();
  };

  emitKeypressEvents(input, { escapeCodeTimeout: PATIENCE_MS } as unknown as Interface);
  let isSettling = false;
  input.on('keypress', (_: unknown, press: Keypress) => {
    const { sequence } = press;
    if (sequence === `${ESCAPE}[200~`) flush('paste');
    else if (sequence === `${ESCAPE}[201~`) flush();
    else if (mode === 'keys' && sequence === `${ESCAPE}]`) flush('report');
    else if (mode === 'report' && (sequence === '\x07' || sequence === `${ESCAPE}\\`)) flush();
    else burst.push(press);
    if (isSettling) return;
    isSettling = true;
    queueMicrotask(() => {
      isSettling = false;
      settle();
    });
  });
}
