const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/━/g, '='],
  [/┃/g, '#'],
  [/─/g, '-'],
  [/│/g, '|'],
  [/[┈┅╌·]/g, '.'],
  [/[┊┇╎░]/g, ':'],
  [/[═║╔╗╚╝]/g, '*'],
  [/╲/g, '\\'],
  [/╱/g, '/'],
  [/[▸►»]/g, '>'],
  [/[◂◄«]/g, '<'],
  [/▲/g, '^'],
  [/▼/g, 'v'],
  [/×/g, 'x'],
  [/…/g, '_'],
  [/[\u2500-\u257f]/g, '+'],
];

/** The board's lines and signs in ASCII, character for character. */
export function inAscii(text: string): string {
  return STAND_INS.reduce((changed, [pattern, standIn]) => changed.replace(pattern, standIn), text);
}
