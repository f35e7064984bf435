import type { Primer } from '../example.ts';
import { sketched } from './sketch.ts';

export const FIRST_PUZZLE = '.9......5856..4.1.7...6.2...4.1.9...............4.6.5...5.3...9.3.7..6481......2.';

export const rules: Primer = {
  id: 'rules',
  name: 'The rules',
  buildsOn: [],
  gist: 'Fill the grid so that every row, column and box holds each digit from 1 to 9 exactly once.',
  scenes: sketched(FIRST_PUZZLE, {
    'The grid': {
      paragraphs: [
        'A Sudoku has 81 cells. Some start with a digit, called a given. The others are open: write a digit from 1 to 9, an entry, in each.',
        'There are nine rows, nine columns and nine boxes of three by three. Any one of these is called a house.',
      ],
      parts: { pattern: ['row 2', 'r2'], cover: ['column 5', 'c5'], pivot: ['box 9', 'b9'] },
    },
    'The one rule': {
      paragraphs: [
        'Every house holds each digit exactly once. That works two ways.',
        'No digit twice: the shaded row has an 8, so none of its open cells can be 8.',
        'No digit missing: it has no 2 yet, so one of its open cells must be 2.',
      ],
      parts: { pattern: ['row 2', 'r2'] },
    },
    'A first step': {
      paragraphs: [
        'The shaded box needs a 1. No row or column can have a second 1, so the two marked 1s cross out every open cell of the box but one. That cell is 1.',
        'A proper puzzle has exactly one solution, and you never have to guess. Write a digit only when you can say why.',
      ],
      parts: { pattern: ['box 9', 'b9'], cover: ['other 1s', 'r2c8 r9c1'] },
      hatching: { r2c8: 'r7c8', r9c1: 'r9c7 r9c9' },
      placed: '1r7c7',
    },
  }),
};

export const notation: Primer = {
  id: 'notation',
  name: 'Notation and the board',
  buildsOn: ['rules'],
  gist: 'Cells are named by row and column, as in r3c2. A cell sees the other cells of its row, column and box.',
  scenes: sketched(FIRST_PUZZLE, {
    'Naming a cell': {
      paragraphs: [
        'Rows count from the top and columns from the left, as the edges of the board show. The cell in row 4 and column 6 is r4c6. It holds a 9.',
        'A row alone is r4 and a column c6. A line is a row or a column.',
        'The legend under this text says what each colour stands for.',
      ],
      parts: { pattern: ['row', 'r4'], cover: ['column', 'c6'], pivot: ['r4c6', 'r4c6'] },
    },
    'Naming a box': {
      paragraphs: [
        'Boxes count as you read: 1, 2 and 3 along the top, down to 9 at the bottom right. Box 6 is written b6.',
        'Three boxes side by side are a band. Three above one another are a stack.',
      ],
      parts: { pattern: ['box 1', 'b1'], pivot: ['box 6', 'b6'], cover: ['box 8', 'b8'] },
    },
    'Cells that see each other': {
      paragraphs: [
        'Two cells see each other when they share a house. Then they cannot hold the same digit.',
        'Here are the twenty cells that r4c6 sees. None of them can be 9.',
        'An entry, like the 1 in r7c7, looks different from a given.',
      ],
      entries: '1r7c7',
      parts: { pattern: ['seen by r4c6:', 'r4 c6 b5'], pivot: ['r4c6', 'r4c6'], cover: ['an entry', 'r7c7'] },
    },
  }),
};

export const candidates: Primer = {
  id: 'candidates',
  name: 'Candidates and pencil marks',
  buildsOn: ['hidden-single'],
  gist: 'A candidate is a digit that a cell could still hold. Most techniques remove candidates, until a cell has only one.',
  scenes: sketched(FIRST_PUZZLE, {
    'What a cell could be': {
      paragraphs: [
        'The cell r8c1 sees 3, 7, 6, 4 and 8 in its row, 1 in its column and 5 in its box. It can only be 2 or 9. These are its candidates.',
        'One of them is true: it is the digit of the solution. The other is false.',
        'The board is wider now, to make room for them. A dot is an open cell.',
      ],
      parts: { cover: ['its houses', 'r8 c1 b7'], pattern: ['candidates', '2r8c1 9r8c1'] },
    },
    'Pencil marks': {
      paragraphs: [
        'A candidate noted in its cell is a pencil mark. Here they are all shown, fainter than the filled digits: the 234 in r1c1 means "2, 3 or 4". A lone candidate has dots beside it, like the 1 in r3c2. Where room is short, 1…5 stands for 12345.',
        'In a game, `Tab` changes between pen and pencil, and `m` shows every mark.',
      ],
      marks: true,
      parts: { pivot: ['r1c1 and r3c2', 'r1c1 r3c2'] },
    },
    'Placing and removing': {
      paragraphs: [
        'Placing 1 in r3c2 removes the candidate 1 from every cell that sees it. Harder techniques only remove, until a cell has one candidate left.',
        'Steps have a short form, which you can ignore for now: r3c2=1 => r1c3<>1 reads "r3c2 is 1, therefore r1c3 is not 1".',
      ],
      marks: true,
      placed: '1r3c2',
      removed: '1r1c3 1r3c3 1r3c6 1r5c2 1r6c2',
    },
  }),
};
