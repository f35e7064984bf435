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
  [/[▸►»→]/g, '>'],
  [/[◂◄«←]/g, '<'],
  [/[▲↑]/g, '^'],
  [/[▼↓]/g, 'v'],
  [/[×✓]/g, 'x'],
  [/○/g, 'o'],
  [/[●▅-█]/g, '*'],
  [/[▁-▄]/g, '.'],
  [/[“”]/g, '"'],
  [/’/g, "'"],
  [/…/g, '_'],
  [/[\u2500-\u257f]/g, '+'],
];

/** Lines and signs in ASCII, character for character. Some terminals draw them two columns wide. */
export function inAscii(text: string): string {
  return STAND_INS.reduce((changed, [pattern, standIn]) => changed.replace(pattern, standIn), text);
}
