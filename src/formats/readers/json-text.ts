import JSON5 from 'json5';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { checkJsonLimits } from '../extents.ts';

/** JSON5 takes many times the time and memory of JSON. */
const LONGEST_JSON5 = 2_000_000;

/** Parses JSON, also as people type it: with comments, single quotes or a comma too many. */
export function parseJson(text: string): unknown {
  const { isCutShort } = checkJsonLimits(text);
  try {
    return JSON.parse(text);
  } catch {
    const fault = (says: string): PuzzleError => new PuzzleError('invalid-json', `The JSON ${says}.`);
    if (text.length > LONGEST_JSON5)
      throw fault(isCutShort ? 'is cut short' : 'is not valid: check its commas and quotation marks');
    try {
      return JSON5.parse(text);
    } catch (error) {
      const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
      const place = `character ${columnNumber}${lineNumber > 1 ? ` of its line ${lineNumber}` : ''}`;
      throw fault(isCutShort ? `is cut short, or has lost a bracket, at ${place}` : `is not valid at ${place}`);
    }
  }
}
