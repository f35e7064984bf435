import { fromPuzzleObject } from '../../formats/puzzle-object.ts';
import { Board } from '../../grid/board.ts';
import { applyEffects, type Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { digitIn } from '../../step/victims.ts';
import type { Primer } from '../scene.ts';
import { candidatesNamed, hatch, sketch } from './sketch.ts';

/** Digits alone, as on paper. */
const BARE = { hideMarks: true };

function firstPuzzle(): Grid {
  const givens = '.9......5856..4.1.7...6.2...4.1.9...............4.6.5...5.3...9.3.7..6481......2.';
  return fromPuzzleObject({ size: 9, givens });
}

export const rules: Primer = {
  id: 'rules',
  name: 'The rules',
  buildsOn: [],
  gist: 'Fill the grid so that every row, column and box holds each digit from 1 to 9 exactly once.',
  scenes() {
    const grid = firstPuzzle();
    return [
      {
        title: 'The grid',
        paragraphs: [
          'A Sudoku has 81 cells. Some start with a digit in them: these are the givens. The others are open. Your task is to put a digit from 1 to 9 in each of them; a digit that you write is an entry.',
          'There is no arithmetic in it. The digits are only nine different signs.',
        ],
      },
      {
        title: 'Rows, columns and boxes',
        paragraphs: [
          'The cells form nine rows, nine columns, and nine boxes of three by three, which have the heavy borders. Any one of these is called a house.',
          'There is one rule: every house holds each digit from 1 to 9 exactly once.',
        ],
        picture: {
          parts: [
            sketch(grid, 'pattern', 'row 2', 'r2'),
            sketch(grid, 'cover', 'column 5', 'c5'),
            sketch(grid, 'pivot', 'box 9', 'b9'),
          ],
        },
      },
      {
        title: 'The rule works two ways',
        paragraphs: [
          'No digit twice: the shaded row has an 8, so none of its empty cells can be 8.',
          'No digit missing: it has no 2 yet, so one of its empty cells must be 2.',
          'Every technique in this course is made of these two thoughts.',
        ],
        picture: { parts: [sketch(grid, 'pattern', 'row 2', 'r2')] },
      },
      {
        title: 'A first step',
        paragraphs: [
          'The shaded box needs a 1. Follow the lines from the 1s near it: they cross out every open cell of the box but one. So that cell is 1.',
          'A proper puzzle has exactly one solution, and you never have to guess it. Write a digit only when you can say why.',
        ],
        picture: {
          parts: [sketch(grid, 'pattern', 'box 9', 'b9'), sketch(grid, 'cover', 'other 1s', 'r2c8 r9c1')],
          hatching: [hatch(grid, 'r2c8', 'r7c8'), hatch(grid, 'r9c1', 'r9c7 r9c9')],
        },
        effects: { placements: candidatesNamed(grid, '1r7c7'), eliminations: [] },
      },
    ].map((scene) => ({ grid, ...BARE, ...scene }));
  },
};

export const candidates: Primer = {
  id: 'candidates',
  name: 'Candidates and pencil marks',
  buildsOn: ['hidden-single'],
  gist: 'A candidate is a digit that a cell could still hold. Most techniques remove candidates, until a cell has only one.',
  scenes() {
    const grid = firstPuzzle();
    const one = { placements: candidatesNamed(grid, '1r3c2'), eliminations: [] };
    return [
      {
        title: 'What a cell could be',
        paragraphs: [
          'The cell r8c1 sees 3, 7, 6, 4 and 8 in its row, 1 in its column and 5 in its box. It can only be 2 or 9. These are its candidates.',
          'One of them is true: it is the digit of the solution. The other is false.',
        ],
        grid,
        ...BARE,
        picture: {
          parts: [
            sketch(grid, 'cover', 'its houses', 'r8 c1 b7'),
            sketch(grid, 'pattern', 'candidates', '2r8c1 9r8c1'),
          ],
        },
      },
      {
        title: 'Pencil marks',
        paragraphs: [
          'Candidates noted in every empty cell are pencil marks. You will need them from the next chapter on; the program writes them for you, fainter than the filled digits.',
          'A cell that shows 234 can be 2, 3 or 4. r3c2 has a single candidate left, and is drawn so that you cannot take it for a filled cell. In a tight spot 1…5 is short for 12345.',
        ],
        grid,
      },
      {
        title: 'One digit at a time',
        paragraphs: [
          'Pencil marks also show the places of a digit in each house. Here every candidate 1 is marked. Box 3 has its 1 already, box 6 has four places for it, and box 9 only one, r7c7.',
          'Many patterns are about a single digit, so the program can highlight any digit for you.',
        ],
        grid,
        picture: {
          parts: [
            {
              role: 'pattern',
              label: 'places for 1',
              candidates: digitIn(Board.of(grid), 1, layoutOf(grid.rules).allCells),
            },
          ],
        },
      },
      {
        title: 'Placing and removing',
        paragraphs: [
          'Placing 1 in r3c2 removes 1 from every cell that sees it. The legend shows how the board marks what is placed and what is removed.',
          'Harder techniques only remove. That is progress too: remove enough, and a digit can be placed.',
        ],
        grid,
        effects: { ...one, eliminations: candidatesNamed(grid, '1r1c3 1r3c3 1r3c6 1r5c2 1r6c2') },
      },
      {
        title: 'The board after the step',
        paragraphs: [
          'The 1 in r3c2 is now an entry, drawn a little differently from the givens, and the marks that it rules out are gone.',
          'On paper, keep your marks complete: a true candidate that is left out will lead any technique astray.',
        ],
        grid: applyEffects(grid, one),
        picture: { parts: [sketch(grid, 'pivot', 'the entry', 'r3c2')] },
      },
    ];
  },
};

export const notation: Primer = {
  id: 'notation',
  name: 'Notation and the board',
  buildsOn: ['rules'],
  gist: 'Cells are named by row and column, as in r3c2. A cell sees the other cells of its row, column and box.',
  scenes() {
    const grid = firstPuzzle();
    const { nameOf, peersOf } = layoutOf(grid.rules);
    return [
      {
        title: 'Naming a cell',
        paragraphs: [
          'Rows count from the top and columns from the left; their numbers are at the edges of the board. The cell in row 4 and column 6 is r4c6. It holds a 9.',
          'A row alone is r4 and a column c6. A line is a row or a column.',
        ],
        picture: {
          parts: [
            sketch(grid, 'pattern', 'row', 'r4'),
            sketch(grid, 'cover', 'column', 'c6'),
            sketch(grid, 'pivot', 'r4c6', 'r4c6'),
          ],
        },
      },
      {
        title: 'Naming a box',
        paragraphs: [
          'Boxes count as you read: 1, 2 and 3 along the top, down to 9 at the bottom right. Box 6 is written b6.',
          'Three boxes side by side are a band. Three above one another are a stack.',
        ],
        picture: {
          parts: [
            sketch(grid, 'pattern', 'box 1', 'b1'),
            sketch(grid, 'pivot', 'box 6', 'b6'),
            sketch(grid, 'cover', 'box 8', 'b8'),
          ],
        },
      },
      {
        title: 'Cells that see each other',
        paragraphs: [
          'Two cells see each other when they share a house. Then they cannot hold the same digit.',
          'Here are the twenty cells that r4c6 sees. None of them can be 9.',
        ],
        picture: {
          parts: [
            { role: 'pattern' as const, label: 'seen by r4c6', cells: peersOf[nameOf.indexOf('r4c6')] },
            sketch(grid, 'pivot', 'r4c6', 'r4c6'),
          ],
        },
      },
      {
        title: 'Reading a step',
        paragraphs: [
          'A step is drawn on the board, and a legend by the text says what each mark stands for. This one places a 1 in r3c2, and rules a 2 out of r7c1.',
          'In writing, r3c2=1 means "r3c2 is 1", and r7c1<>2 means "r7c1 is not 2". An arrow, =>, means "therefore".',
        ],
        effects: { placements: candidatesNamed(grid, '1r3c2'), eliminations: candidatesNamed(grid, '2r7c1') },
      },
    ].map((scene) => ({ grid, ...BARE, ...scene }));
  },
};
