/** What the fonts built into every PDF reader can show. */
const WESTERN = '\\x20-\\x7e\\xa0-\\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ';
/** The rest of the Latin alphabets with Vietnamese, and Greek and Cyrillic. */
const EUROPEAN = `${WESTERN}\\u0100-\\u017f\\u01a0\\u01a1\\u01af\\u01b0\\u0218-\\u021b\\u0384-\\u03ce\\u0400-\\u045f\\u0490\\u0491\\u1ea0-\\u1ef9№`;

const BEYOND = { western: new RegExp(`[^${WESTERN}]`, 'gu'), european: new RegExp(`[^${EUROPEAN}]`, 'gu') };

/** The letters that a font is known to have. */
export type Letters = keyof typeof BEYOND;

export function canLetter(text: string, letters: Letters): boolean {
  return text.normalize().search(BEYOND[letters]) < 0;
}

/** The text with a `?` for each character that the font lacks. */
export function lettered(text: string, letters: Letters): string {
  return text.normalize().replace(BEYOND[letters], '?');
}
