import { PuzzleError } from '../../grid/puzzle-error.ts';
import { checkJsonLimits } from '../extents.ts';

/** A string is matched too, so that it keeps what looks like a comment. */
const COMMENTS = /("(?:[^"\\\n]|\\.){0,999}")|(?:#|\/\/|--\s|%\s).*|\/\*.{0,200}?\*\//g;
/** Mending takes many times the memory of the text. */
const LONGEST_MENDED = 4_000_000;

/** Parses JSON, or an array as Python and JavaScript print one. */
export function parseJson(text: string): unknown {
  checkJsonLimits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return JSON.parse(asJson(text));
    } catch {
      throw new PuzzleError('invalid-json', `The JSON ${whereInvalid(text, String(error))}.`);
    }
  }
}

function asJson(text: string): string {
  if (text.length > LONGEST_MENDED) return text;
  const tidy = text
    .replace(COMMENTS, '$1')
    .trim()
    .replace(/[,;]$/, '')
    .replace(/,(?=\s*[\]}])/g, '');
  if (tidy.includes('"') || tidy.includes('{')) return tidy;
  return tidy
    .replaceAll("'", '"')
    .replace(/None|nan/gi, 'null')
    .replace(/(?<=[\s[]\d)\.(?=[\s,\]])/g, '')
    .replace(/(?<=[\d\]])\s+(?=[\d[])/g, ',');
}

/** The engine's own message quotes the input raw, so only its position is used. */
function whereInvalid(text: string, complaint: string): string {
  const position = Number(/position (\d+)/.exec(complaint)?.[1] ?? Number.NaN);
  if (/end of JSON|Unterminated/.test(complaint) || position >= text.trimEnd().length) return 'is cut short';
  if (Number.isNaN(position)) return 'is not valid: check its commas, brackets and double quotation marks';
  let [line, start] = [1, 0];
  for (let end = text.indexOf('\n'); end >= 0 && end < position; end = text.indexOf('\n', start)) {
    [line, start] = [line + 1, end + 1];
  }
  return `is not valid at character ${position - start + 1}${line > 1 ? ` of its line ${line}` : ''}`;
}
