import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { A, B, boxed, faultOf, objectOf } from './samples.ts';

const EMPTY = '.'.repeat(81);
const CAGE = { killercage: [{ cells: ['R1C1', 'R1C2'], value: '3' }] };
const note = (value: string) => ({ cage: [{ cells: [], value }] });
const fPuzzle = (fields: object, first = {}) =>
  JSON.stringify({ size: 9, grid: Array.from({ length: 9 }, () => [first, ...Array(8).fill({})]), ...fields });
const own = (fields: object) => JSON.stringify({ givens: A, ...fields });

function doubtOf(text: string) {
  objectOf(text);
  return readText(text)[0].doubt;
}

describe('rules in words and drawings', () => {
  it.each([
    fPuzzle({ ...CAGE, ruleset: 'Normal killer sudoku rules apply.' }),
    fPuzzle({ ...CAGE, ...note('msgcorrect: Well done, knight!') }),
    fPuzzle({ killercage: note('title: Monday').cage }),
    fPuzzle({ metadata: { rules: 'Classic sudoku.', source: 'club' } }, { c: '#FFFFFF' }),
    own({ rules: 'classic', type: 'easy' }),
    own({ rules: 'diagonal', givens: EMPTY, diagonals: true }),
    `I tried a skyscraper and two naked quadruples, in consecutive rows.\n${boxed(A)}`,
    `${A} # diagonal symmetry`,
    `Normal sudoku rules apply.\nDigits may not repeat in a row, column or box.\n${boxed(A)}`,
    `puzzle,cages,antiknight\n${A},,no`,
    `Killer of a puzzle\nRules: classic\n${A}`,
    `${boxed(A)}\nI see that two cells must contain 3 and 7. The digits in r1c45 cannot repeat.`,
    `puzzle,symmetry,type\n${A},diagonal,easy`,
    own({ givens: EMPTY, diagonals: true, label: 'Sudoku X', notes: ['12'] }),
    `${A} # Sudoku X-Wing practice`,
    `Sudoku X\nRules: diagonal\n${EMPTY}`,
  ])('say nothing new in case %#', (text) => expect(doubtOf(text)).toBeUndefined());

  it.each([
    [fPuzzle({ ruleset: 'Normal rules apply. No two neighbours total ten.' }), /'No two neighbours total ten'/],
    [fPuzzle({ ...CAGE, ruleset: 'Digits may repeat in a cage.' }), /the text/],
    [fPuzzle({ ...CAGE, ruleset: 'Cages show the product of their digits.' }), /the text/],
    [fPuzzle({ ruleset: '相邻的数字不能连续' }), /the text/],
    [fPuzzle({ line: [{}] }), /line drawing/],
    [fPuzzle({ ruleset: 'Normal sudoku rules apply.' }, { cArray: ['#A8A8A8'] }), /colour/],
    [fPuzzle({ cage: [{ cells: ['R1C1'], value: 'DR2' }] }), /cage drawing/],
    [own({ rules: 'No odd digit in a corner' }), /the text/],
    [`Sudoku X no. 4\n${boxed(A)}`, /'Sudoku X'.*--variant diagonal/],
    [`${boxed(A)}\nThe diagonals count too.`, /'diagonals'/],
    [`${A} # anti-knight`, /'anti-knight'/],
    [`https://example.org/windoku/${A}`, /'windoku'/],
    [`${boxed(A)}\n\nNormal rules apply. No two neighbours total ten.`, /'No two neighbours total ten'/],
    [`Extra rule: the shaded squares hold 1-9.\n\n${boxed(A)}`, /'the shaded squares hold 1-9'/],
    [`Touching cells may not contain consecutive digits.\n${boxed(A)}`, /'Touching cells.*/],
    [own({ description: 'No repeats on either marked diagonal.' }), /'either marked diagonal'/],
    [`puzzle,type\n${A},diagonal`, /'diagonal'/],
    [`puzzle,notes\n${A},"hard, anti-king"`, /'anti-king'/],
    [`${A},"Windoku, no. 2"`, /'Windoku'/],
    [`${A},Monday,diagonal`, /'diagonal'/],
    [`puzzle,shaded\n${A},r1c1 r2c2`, /column 'shaded'/],
    [`${A},"3: r1c1 r2c1; 4: r3c1 r3c2"`, /r1c1/],
    [`X-Sudoku\n:0000:x:${A}:::`, /'X-Sudoku' in line 1/],
    [JSON.stringify({ puzzle: A, isDiagonal: true }), /field 'isDiagonal'/],
    [JSON.stringify({ puzzle: A, visual_elements: '[{"type":"lines"}]' }), /field 'visual_elements'/],
    [JSON.stringify({ name: 'Windoku', puzzles: [{ name: 'one', puzzle: A }] }), /'Windoku'/],
  ])('raise a doubt in case %#', (text, warning) => expect(doubtOf(text)).toMatch(warning));

  it.each([
    [fPuzzle({ ruleset: 'Digits may not repeat on a main diagonal.' }), /'diagonal' in its rules is only words/],
    [fPuzzle({ 'diagonal+': true, ruleset: 'No repeats on both diagonals.' }), /'both diagonals'/],
    [fPuzzle(note('rules: Anti-king rules apply.')), /'Anti-king'/],
    [fPuzzle(note('antiknight: true')), /'antiknight'/],
    [fPuzzle({ killercage: note('Rules: Kropki dots.').cage }), /'Kropki'/],
    [fPuzzle({ metadata: { rules: ['Normal rules.', 'Thermometers rise.'] } }), /'Thermometers'/],
    [fPuzzle({ metadata: { antiknight: true } }), /'antiknight'/],
    [own({ rules: 'Mind the diagonals' }), /'diagonals'/],
    [own({ meta: { variant: 'thermo' } }), /'thermo'/],
    [JSON.stringify({ puzzle: A, ruleset: 'non-consecutive' }), /'non-consecutive'/],
    [JSON.stringify({ rules: 'windoku', puzzles: [A] }), /'windoku'/],
  ])('are refused in case %#', (text, fault) =>
    expect(faultOf(text)).toMatch(new RegExp(`^unsupported-rule: .*${fault.source}`)),
  );

  it('put a whole list in doubt from its title, but no puzzle under another title', () => {
    const doubts = (text: string, options?: object) => readText(text, options).map(({ doubt }) => !!doubt);
    expect(doubts(`Sudoku X\n${A}\n${B}\n\nPlain ones\n${A}`)).toEqual([true, true, false]);
    expect(doubts(`Jigsaws\n\nNo. 1\n${boxed(A)}\n\nNo. 2\n${boxed(B)}`)).toEqual([true, true]);
    expect(doubts(`Windoku\n${A}\n${fPuzzle({ line: [{}] })}`, { variant: 'classic' })).toEqual([false, false]);
    expect(doubts(`Sudoku X\n${EMPTY}`, { variant: 'diagonal' })).toEqual([false]);
  });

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
