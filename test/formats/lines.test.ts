import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { A, B, changed, faultOf, inGroups, objectOf, outline, rowsOf, SOLVED_A } from './samples.ts';

const ZEROS = A.replaceAll('.', '0');
const fullWidth = (text: string) => text.replace(/./g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

describe('a puzzle on one line', () => {
  it.each([
    ...[...'0_*xX-·?'].map((blank) => [`blanks as ${blank}`, A.replaceAll('.', blank)]),
    ['a byte-order mark and padding', `\ufeff  ${A}  \r\n\r\n\x1a`],
    ['full-width digits', fullWidth(A)],
    ['dots that became ellipses', A.replaceAll('...', '…')],
    ['code tags', `[code]${A}[/code]`],
    ['a code fence', `\`\`\`\n${A}\n\`\`\``],
    ['quotation marks', `"${A}"`],
    ["a spreadsheet's text formula", `="${ZEROS}"`],
    ["a spreadsheet's apostrophe", `'${ZEROS}`],
    ['rows set apart by spaces', rowsOf(A).join(' ')],
    ['rows set apart by slashes', rowsOf(ZEROS).join('/')],
    ['cells set apart by spaces', [...A].join(' ')],
    ['cells set apart by commas', [...ZEROS].join(', ')],
    ['empty fields for blanks', [...A].join(',').replaceAll('.', '')],
    ['a line wrapped by mail', inGroups(A, 72).join('\n')],
    ['three lines of 27', inGroups(ZEROS, 27).join('\n')],
    ['prose around it', `Can anyone help?\n${A}\nThanks, Jo`],
    ['its solution beside it', `${A} ${SOLVED_A}`],
    ['its solution before it', `${SOLVED_A},${A}`],
    ['its solution below it', `${A}\n${SOLVED_A}\nNumber of Givens: 24\nDifficulty: Easy`],
    ['a rating below it', `${A}\nED=7.2/1.2/1.2`],
    ['a question below it', `${A}\nCan anyone help?\nJo`],
    ['its steps below it', `${A}\nHidden Single: r1c1=9\nstte`],
    [
      "qqwing's log below it",
      `${A}\n${SOLVED_A}\n1. Round: 1 - Mark given (Row: 1 - Column: 2 - Value: 5)\n2. Round: 4 - Roll back round`,
    ],
    ["qqwing's log above it", `Round: 1 - Mark given (Row: 1 - Column: 2 - Value: 5)\n${A}\nHistory was not recorded.`],
    ['a link of another site', `https://example.org/solver/${ZEROS}`],
  ])('reads with %s', (_, text) => expect(outline(text)).toEqual([A]));

  it.each([
    [`${A} # warm-up`, 'warm-up'],
    [`${A}#5`, '5'],
    [`${A}\tPuzzle 4 (2024-03-09)`, 'Puzzle 4 (2024-03-09)'],
    [`${A} ED=2.6/1.2/1.2`, 'ED=2.6/1.2/1.2'],
    [`${A} # =SUM(A1), "best"`, '=SUM(A1), "best"'],
    [`Monday: ${A}`, 'Monday'],
    [`[1] ${A}`, '[1]'],
    [`Puzzle 1: ${rowsOf(A).join(' ')}`, 'Puzzle 1'],
    [`Puzzle 101 ${inGroups(ZEROS, 9).join(' ')} 3.4`, 'Puzzle 101 3.4'],
    [`${inGroups(A, 3).join(' ')} (Monday, hard)`, '(Monday, hard)'],
    [`No. 7: ${[...A].join(' ')}`, 'No. 7'],
    [`Easy - ${[...ZEROS].join(' ')}`, 'Easy'],
    [`${[...A].join(' ')} # 5`, '5'],
    [`Monday: ${[...ZEROS].join(',')}`, 'Monday'],
    [`101,${[...ZEROS]}`, '101'],
    [`7,${[...ZEROS]},${[...SOLVED_A]}`, '7'],
    [`Jo;${[...A].join(';').replaceAll('.', '')}`, 'Jo'],
    [`${[...ZEROS]},`, undefined],
    [`grid = [${[...ZEROS]}];`, 'grid'],
    [`Easter\n${A}`, 'Easter'],
    [`7,12,${A},club-1,0.01s`, 'club-1'],
    [`id;Name;Puzzle\n3;Jo, again;${A}`, 'Jo, again'],
    [`puzzle,label\n${A},"Say ""hi"",\nJo"`, 'Say "hi", Jo'],
    [`puzzle\tlevel\n${A}\teasy`, undefined],
    [`${A} \x1b]0;title\x07 \u202eevil`, '\ufffd]0;title\ufffd \ufffdevil'],
  ])('keeps the label of %j', (text, label) => {
    expect(readText(text)).toMatchObject([{ grid: {} }]);
    expect(readText(text)[0].label).toBe(label);
  });

  it.each([
    [A.slice(1), /^too-few-cells: 80 cells were found where 81/],
    [`${A}.`, /^too-many-cells: 82 cells/],
    [`${A.slice(3)} 3.4`, /^too-few-cells: 78 cells/],
    [`${A.slice(1)},${SOLVED_A}`, /^too-few-cells: 80 cells/],
    [`puzzle,solution\n,${SOLVED_A}`, /^too-few-cells: 0 cells/],
    [`id,puzzle,solution\n1${A},${SOLVED_A}`, /^too-many-cells: 82 cells/],
    [`5.27E+79,${SOLVED_A}`, /^rounded-number/],
    [[...A.slice(1)].join(' '), /^too-few-cells: 80 cells/],
    [`101,${[...ZEROS.slice(1)]}`, /^too-few-cells: 80 cells/],
    [`Monday: ${rowsOf(A).join(' ').slice(1)}`, /^too-few-cells: 80 cells/],
    [[...A, '.'].join(' '), /^too-many-cells: 82 cells/],
    [
      `${A} ${'111222333'.repeat(3)}${'444555666'.repeat(3)}${'777888999'.repeat(3)}`,
      /^invalid-rules: A map of regions/,
    ],
    ['123', /^too-few-cells: 3 cells/],
    [changed(A, 10, 'l'), /^unexpected-character: .*'l' at position 11 \(r2c2\)/],
    [changed(A, 10, 'x'), /^unexpected-character: .*'x' at position 11/],
    [changed(A, 10, '\x07'), /^unexpected-character: The character U\+0007 /],
    [changed(A, 0, '7'), /^duplicate-digit: .*r1c1 and r1c4/],
    ['1'.padEnd(256, '.'), /^unsupported-size: .*16/],
    ['1........'.repeat(80), /^too-few-cells: 720 cells .* Sukaku/],
    [' \n\n', /^empty-input/],
    ['hello there', /^no-puzzle: .*'hello there'/],
    ['https://example.org/today', /^no-puzzle: .*never fetched/],
    [`${A} ${'a'.repeat(100_000)}`, /^too-large/],
  ])('refuses bad line %#', (text, fault) => expect(faultOf(text)).toMatch(fault));
});

describe('a list of puzzles', () => {
  it.each(['\n', '\r\n', '\r', '\r\r\n', '\u2028'])('reads with the line end %j', (end) => {
    expect(outline([A, B].join(end))).toEqual([A, B]);
  });

  it.each([
    [B.slice(2), 'too-few-cells'],
    ['0030', 'too-few-cells'],
    [B.slice(0, 9), 'too-few-cells'],
    ['not a puzzle', 'no-puzzle'],
    ['{"size":9,"givens":"..', 'invalid-json'],
    ['{"size":9,', 'invalid-json'],
    [':0000:x:123:::', 'too-few-cells'],
    ['3x3::k:2560:4353:', 'too-few-cells'],
  ])('gives %j one error and goes on', (bad, code) => {
    expect(outline([A, bad, B].join('\n'))).toEqual([A, `2 ${code}`, B]);
  });

  it('takes titles and comments for no puzzles, and no fault', () => {
    expect(outline(`Week 12\n${A}\n# ${B}\n${B}\n\nHard ones\n${A}`)).toEqual([A, B, A]);
    expect(readText(`Week 12\n${A}\n${B}`).map(({ label }) => label)).toEqual([undefined, undefined]);
  });

  it.each([' ', ',', '\t', ',"x",'])(
    'refuses two puzzles joined by %j, but not a puzzle and its later state',
    (joint) => {
      expect(outline(`${A}${joint}${B}`)).toEqual(['1 several-puzzles']);
      expect(outline(`${A}${joint}${changed(A, 0, '9')}`)).toEqual([A]);
    },
  );

  it('takes rules from a column, and refuses one that it does not know', () => {
    const text = `puzzle,variant\n${A},latin\n${B},\n"${A}",Latin\n${B},windoku\n${A},classic`;
    expect(readText(text).map(({ grid, error }) => error?.code ?? grid.rules.boxes)).toEqual([
      ...[false, true, false, 'unsupported-rule', true],
    ]);
  });

  it('reads arrays as NumPy prints them', () => {
    const rows = rowsOf(A.replaceAll('.', '0')).map((row) => [...row]);
    expect(outline(`array([[${rows.map((row) => row.join(', ')).join('],\n       [')}]])`)).toEqual([A]);
    expect(outline(`[[${rows.map((row) => `${row.join('. ')}.`).join(']\n [')}]]`)).toEqual([A]);
  });

  it('loses no row under a header', () => {
    const rows = [
      `#1,${A}`,
      `% two,${B}`,
      `"#3","${A}"`,
      `// 4,${B}`,
      '# a remark, no more',
      'six,',
      '#7,',
      '8,',
      '"nine",""',
      'ten',
      ',',
      `y,${A}`,
    ];
    const text = `name,puzzle\n${rows.join('\n')}`;
    expect(outline(text)).toEqual([A, B, A, B, ...[7, 8, 9, 10, 11].map((line) => `${line} no-puzzle`), A]);
    expect(
      readText(text)
        .slice(0, 4)
        .map(({ label }) => label),
    ).toEqual(['#1', '% two', '#3', '// 4']);
    expect(outline(`id,puzzle,clues,level\n1,,24,3\n2,,25,3\n3,,26,1\n4,${A},24,3`)).toEqual([
      '2 no-puzzle',
      '3 no-puzzle',
      '4 no-puzzle',
      A,
    ]);
    expect(outline(`${rowsOf(B).join('\n')}\nname,puzzle\n#1,${A}`)).toEqual([B, A]);
    expect(outline(`name,puzzle\nlost\nb,${A}\nname,puzzle\nc,${B}`)).toEqual(['2 no-puzzle', A, B]);
  });

  it.each([(at) => at, (at) => at + 1, (at) => `c${at}`, (at) => `"r${Math.floor(at / 9) + 1}c${(at % 9) + 1}"`])(
    'reads a column for each cell under header %#',
    (name) => {
      const header = [...A].map((_, at) => name(at));
      const [a, b] = [A, B].map((cells) => [...cells.replaceAll('.', '0')]);
      expect(outline(`${header}\n${a}\n${b}`)).toEqual([A, B]);
      expect(outline(`,${header}\n0,${a}\n1,${b.slice(1)}\n2,${b}`)).toEqual([A, '3 too-few-cells', B]);
      expect(readText(`id,${header},level\n7,${a},3`)).toEqual([{ line: 2, label: '7', grid: readText(A)[0].grid }]);
    },
  );

  it('takes no title of a wide sheet for an empty puzzle, and no quoted name for a comment', () => {
    expect(outline(`Report${','.repeat(80)}\n${','.repeat(80)}\n${[...ZEROS]}`)).toEqual([A]);
    expect(readText(`name,puzzle\n"# one\ntwo",${A}`)).toMatchObject([{ label: '# one two' }]);
  });

  it('says so when it takes a first digit for an id', () => {
    expect(readText(`7,${[...ZEROS]}`)).toMatchObject([
      { label: '7', doubt: expect.stringContaining('taken for an id') },
    ]);
  });

  it('takes no failed formula for a comment', () => {
    expect(outline(`id,puzzle\n#N/A,${A}\n#REF!,${B}`)).toEqual([A, B]);
  });

  it('keeps the commas and quotation marks of a label', () => {
    expect(readText(`${A} # Times,"Fiendish"`)[0].label).toBe('Times,"Fiendish"');
  });

  it('keeps a repeated puzzle, and a full grid that solves none', () => {
    expect(outline([A, A, B, SOLVED_A].join('\n'))).toEqual([A, A, B, SOLVED_A]);
  });
});

describe('smaller sizes', () => {
  const FOUR = '1.3..4...1.2..4.';

  it('reads a line of 16 or 36 cells', () => {
    expect(objectOf(FOUR)).toEqual({ size: 4, givens: FOUR });
    expect(objectOf(rowsOf(FOUR).join(' ')).size).toBe(4);
    expect(objectOf('12345'.padEnd(36, '.')).size).toBe(6);
    expect(objectOf('1234'.padEnd(25, '.'))).toMatchObject({ size: 5, boxes: false });
  });

  it('never takes the start of a 9x9 for one', () => {
    for (const puzzle of [A, B]) {
      for (let length = 1; length < 81; length++)
        expect(readText(puzzle.slice(0, length))).toMatchObject([{ error: {} }]);
    }
    expect(faultOf('..3....1........')).toMatch(/^too-few-cells/);
    expect(outline(`${A}\n${FOUR}`)).toEqual([A, '2 too-few-cells']);
    expect(outline(`${A}\n"${FOUR}",Jo`)).toEqual([A, '2 too-few-cells']);
  });
});

describe('the variant option', () => {
  it('applies where the text cannot say, and only there', () => {
    const empty = '.'.repeat(81);
    expect(objectOf(empty, { variant: 'diagonal' }).diagonals).toBe(true);
    expect(objectOf(`:0000:x:${A}:::`, { variant: 'latin' }).boxes).toBe(false);
    expect(objectOf(JSON.stringify({ size: 9, givens: A }), { variant: 'latin' }).boxes).toBeUndefined();
    expect(objectOf(`Rules: classic\n${A}`, { variant: 'latin' }).boxes).toBeUndefined();
  });

  it('comes before the check for repeats', () => {
    expect(objectOf('1.........1'.padEnd(81, '.'), { variant: 'latin' }).boxes).toBe(false);
  });
});

describe('bytes that were not Unicode', () => {
  it.each([
    `name,puzzle\nD\ufffdbut,${A}`,
    `\nD\ufffdbut\n${rowsOf(A).join('\n')}`,
    `{"givens":"${A}",\n"label":"\ufffd"}`,
  ])('get a warning if they touch only a label, in case %#', (text) =>
    expect(readText(text)).toMatchObject([{ grid: {}, warning: expect.stringMatching(/^Line 2 .*--encoding/) }]),
  );

  it.each([A, rowsOf(A).join('\n'), 'no. puzzle'])('get an error if they spoil the puzzle, in case %#', (text) => {
    expect(faultOf(`\n${text.replaceAll('.', '\ufffd')}`)).toMatch(/^bad-encoding: Line 2 .*--encoding/);
  });
});
