import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { A, boxed, faultOf, objectOf } from './samples.ts';

const EMPTY = '.'.repeat(81);
const CAGE = { killercage: [{ cells: ['R1C1', 'R1C2'], value: '3' }] };
const note = (value: string) => ({ cage: [{ cells: [], value }] });
const fPuzzle = (fields: object, first = {}) =>
  JSON.stringify({ size: 9, grid: Array.from({ length: 9 }, () => [first, ...Array(8).fill({})]), ...fields });
const own = (fields: object) => JSON.stringify({ givens: A, ...fields });

function warningOf(text: string) {
  objectOf(text);
  return readText(text)[0].warning;
}

describe('rules in words and drawings', () => {
  it.each([
    fPuzzle({ ruleset: 'Normal sudoku rules apply: place the digits 1-9 once each in every row, column and 3x3 box.' }),
    fPuzzle({
      ...CAGE,
      ruleset: 'Digits in a cage may not repeat, and must sum to the small clue in its top left corner.',
    }),
    fPuzzle({ 'diagonal+': true, 'diagonal-': true, ruleset: 'Digits cannot repeat on either main diagonal.' }),
    fPuzzle({ ...CAGE, ...note('msgcorrect: Well done, knight!') }),
    fPuzzle({ killercage: note('title: Monday').cage }),
    fPuzzle({ metadata: { rules: 'Classic sudoku.', source: 'club' } }, { c: '#FFFFFF' }),
    own({ rules: 'classic', type: 'easy' }),
    own({ rules: 'diagonal', givens: EMPTY, diagonals: true }),
    `I tried a skyscraper and two naked quadruples, in consecutive rows.\n${boxed(A)}`,
    `${A} # diagonal symmetry`,
    `Normal sudoku rules apply. Digits may not repeat in a row, column or box.\n${boxed(A)}`,
    `${boxed(A)}\nI see that two cells must contain 3 and 7. The digits in r1c45 cannot repeat.`,
    `puzzle,symmetry,type\n${A},diagonal,easy`,
    own({ givens: EMPTY, diagonals: true, label: 'Sudoku X', notes: ['12'] }),
    `${A} # Sudoku X-Wing practice`,
    `Sudoku X\nRules: diagonal\n${EMPTY}`,
  ])('say nothing new in case %#', (text) => expect(warningOf(text)).toBeUndefined());

  it.each([
    [
      fPuzzle({ ruleset: 'Normal rules apply. No two neighbours total ten.' }),
      /'No two neighbours total ten' was not read/,
    ],
    [fPuzzle({ ...CAGE, ruleset: 'Digits may repeat in a cage.' }), /was not read/],
    [fPuzzle({ ...CAGE, ruleset: 'Cages show the product of their digits.' }), /was not read/],
    [fPuzzle({ ruleset: '相邻的数字不能连续' }), /was not read/],
    [fPuzzle({ line: [{}] }), /line drawing/],
    [fPuzzle({ ruleset: 'Normal sudoku rules apply.' }, { cArray: ['#A8A8A8'] }), /colour/],
    [fPuzzle({ cage: [{ cells: ['R1C1'], value: 'DR2' }] }), /cage drawing/],
    [own({ rules: 'No odd digit in a corner' }), /was not read/],
    [`Sudoku X no. 4\n${boxed(A)}`, /says 'Sudoku X'.*"Rules:"/],
    [`${boxed(A)}\nThe diagonals count too.`, /says 'diagonals'/],
    [`${A} # anti-knight`, /says 'anti-knight'.*not supported/],
    [`https://example.org/windoku/${A}`, /says 'windoku'/],
    [`${boxed(A)}\n\nNormal rules apply. No two neighbours total ten.`, /'No two neighbours total ten' was not/],
    [`Extra rule: the shaded squares hold 1-9.\n\n${boxed(A)}`, /'the shaded squares hold 1-9' was not/],
    [`Touching cells may not contain consecutive digits.\n${boxed(A)}`, /'Touching cells.* was not read/],
    [own({ description: 'No repeats on either marked diagonal.' }), /says 'either marked diagonal'.*"diagonals"/],
    [`puzzle,type\n${A},diagonal`, /says 'diagonal'/],
    [`puzzle,notes\n${A},"hard, anti-king"`, /says 'anti-king'/],
    [`${A},"Windoku, no. 2"`, /says 'Windoku'/],
    [`${A},Monday,diagonal`, /says 'diagonal'/],
  ])('are warned of in case %#', (text, warning) => expect(warningOf(text)).toMatch(warning));

  it.each([
    [fPuzzle({ ruleset: 'Digits may not repeat on a main diagonal.' }), /'diagonal' only in words/],
    [fPuzzle({ 'diagonal+': true, ruleset: 'No repeats on both diagonals.' }), /'both diagonals'/],
    [fPuzzle({ ruleset: 'Grey cells are odd.' }, { c: '#A8A8A8' }), /cell colour/],
    [fPuzzle(note('rules: Anti-king rules apply.')), /'Anti-king'/],
    [fPuzzle(note('antiknight: true')), /'antiknight'/],
    [fPuzzle({ killercage: note('Rules: Kropki dots.').cage }), /'Kropki'/],
    [fPuzzle({ metadata: { rules: ['Normal rules.', 'Thermometers rise.'] } }), /'Thermometers'/],
    [fPuzzle({ metadata: { antiknight: true } }), /'antiknight'/],
    [own({ rules: 'diagonal' }), /'diagonal'/],
    [own({ rules: ['classic', 'Sudoku X'] }), /'Sudoku X'/],
    [own({ rules: { diagonal: true, thermo: false } }), /'diagonal'/],
    [own({ meta: { variant: 'killer' } }), /'killer'/],
    [JSON.stringify({ puzzle: A, ruleset: 'non-consecutive' }), /'non-consecutive'/],
    [JSON.stringify({ rules: 'jigsaw', puzzles: [A] }), /'jigsaw'/],
  ])('are refused in case %#', (text, fault) =>
    expect(faultOf(text)).toMatch(new RegExp(`^unsupported-rule: .*${fault.source}`)),
  );

  it('are read from their column beside a column a cell', () => {
    const names = [...EMPTY].map((_, cell) => `cell${cell}`);
    expect(objectOf(`variant,${names}\ndiagonal,${[...EMPTY].fill('0')}`).diagonals).toBe(true);
  });

  it.each([...'.0*_'])('stay with a SudokuWiki link whose blank is %s', (blank) => {
    const board = '1'.padEnd(81, blank);
    expect(objectOf(`https://www.sudokuwiki.org/SudokuX.aspx?bd=${board}`).diagonals).toBe(true);
    expect(faultOf(`https://www.sudokuwiki.org/Windoku.aspx?bd=${board}`)).toMatch(/^unsupported-rule/);
  });
});
