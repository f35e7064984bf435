const BREAKS = /[\t\n\r\p{Zl}\p{Zp}]+/gu;
const COMMANDS = /[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu;
const LONGEST_EXCERPT = 40;

/** Text from outside, on one line and with nothing that a terminal would obey or that would reorder what is shown. */
export function printable(text: string): string {
  return text.replace(BREAKS, ' ').replace(COMMANDS, '\ufffd');
}

/** A short piece of the input in quotation marks, for a message. */
export function quoted(text: string): string {
  return `'${printable(text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text)}'`;
}
