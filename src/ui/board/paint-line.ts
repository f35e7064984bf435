// Most of a key's time is Ink reading the board's escape codes, so a line has only those that change something.
import { paint, type Style, TEXT_STYLES } from '../theme.ts';

const FEATURES = ['colour', 'background', ...TEXT_STYLES] as const;
type Feature = (typeof FEATURES)[number];

const codes = new Map<string, string[]>();

function codesFor(feature: Feature, style: Style): readonly string[] {
  const key = `${feature} ${style[feature]}`;
  const openAndClose = codes.get(key) ?? paint(' ', { [feature]: style[feature] }).split(' ');
  codes.set(key, openAndClose);
  return openAndClose;
}

function change(from: Style, to: Style): string {
  // One code ends both bold and dim.
  const endsWeight = (from.bold && !to.bold) || (from.dim && !to.dim);
  let [closes, opens] = ['', ''];
  for (const feature of FEATURES) {
    const isChanged = from[feature] !== to[feature] || (endsWeight && (feature === 'bold' || feature === 'dim'));
    if (isChanged && to[feature]) opens += codesFor(feature, to)[0];
    else if (isChanged && from[feature]) closes += codesFor(feature, from)[1];
  }
  return closes + opens;
}

function showsOnSpace({ underline, strikethrough, inverse }: Style): boolean | undefined {
  return underline || strikethrough || inverse;
}

export function paintLine(line: readonly { readonly char: string; readonly style: Style }[]): string {
  let text = '';
  let current: Style = {};
  for (const { char, style } of line) {
    const isBlank = char === ' ' && !showsOnSpace(style) && !showsOnSpace(current);
    const next = !isBlank
      ? style
      : style.background === current.background
        ? current
        : { ...current, background: style.background };
    text += next === current ? char : change(current, next) + char;
    current = next;
  }
  return text + change(current, {});
}
