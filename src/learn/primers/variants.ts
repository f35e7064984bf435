import type { Primer } from '../example.ts';
import { sketched } from './sketch.ts';

export const variantRules: Primer = {
  id: 'variant-rules',
  name: 'Other grids and their rules',
  buildsOn: ['candidates'],
  gist: 'Small grids, Latin squares, diagonal and jigsaw puzzles keep the one rule of Sudoku, and change only what the houses are.',
  scenes: sketched('Mini 6x6', {
    'Smaller grids': {
      paragraphs: [
        'A grid can be from 4 to 9 cells wide, and uses that many digits. This one has 1 to 6, in boxes of two rows by three columns.',
        'In every variant each house holds each digit once, so what you have learnt carries over.',
      ],
      parts: { pattern: ['a box', 'b3'] },
    },
    'Latin squares': {
      position: 'Latin square 7x7',
      paragraphs: [
        'A Latin square has no boxes: only rows and columns are houses. There is no pointing or claiming, so subsets and fish do more of the work.',
      ],
      parts: { pattern: ['a row', 'r2'], cover: ['a column', 'c5'] },
    },
    'Diagonal Sudoku': {
      position: 'Diagonal',
      paragraphs: [
        'The two long diagonals are houses too: d1 runs down from the top left, and d2 from the top right. Each holds every digit once.',
        'A cell on a diagonal sees more cells than usual. Look along them for singles and pairs as you would along a row.',
      ],
      parts: { pattern: ['diagonal', 'd1'], cover: ['diagonal', 'd2'] },
    },
    'Jigsaw Sudoku': {
      position: 'Jigsaw',
      paragraphs: [
        'Regions of any shape take the place of boxes. Each has nine cells inside a heavy border, and holds every digit once.',
        'The last variant, killer, adds cages: outlined groups of cells that see each other. It has a chapter of its own.',
      ],
      parts: { pattern: ['a region', 'b4'] },
    },
  }),
};

export const killerRules: Primer = {
  id: 'killer-rules',
  name: 'The rules of killer',
  buildsOn: ['candidates'],
  gist: 'A killer Sudoku gives sums in place of digits: each cage adds up to its number, with no digit repeated.',
  scenes: sketched('Killer 6x6', {
    Cages: {
      paragraphs: [
        'A killer keeps the usual rule and adds cages: outlined groups of cells, each with its sum at the top left. The digits of a cage add up to the sum, and none repeats.',
        'The shaded cage is "the 14 cage at r1c1". This small killer uses the digits 1 to 6.',
      ],
      parts: { pattern: ['the 14 cage', 'r1c1 r1c2 r1c3'] },
    },
    Combinations: {
      paragraphs: [
        'A set of digits that makes a sum is a combination. Two cells that make 3 can only be 1+2, in one order or the other.',
        'Very small and very large sums have the fewest combinations, so start with those.',
      ],
      parts: { pattern: ['the 3 cage', 'r2c2 r2c3 1r2c2 2r2c2 1r2c3 2r2c3'] },
    },
    'A cage is not a house': {
      paragraphs: [
        'The cells of a cage see each other, but a cage need not hold any one digit. The shaded 7 cage may be 1+6, 2+5 or 3+4.',
        'So "the only place for 3 in this cage" proves nothing until you know that the cage has a 3.',
      ],
      parts: { pattern: ['the 7 cage', 'r3c3 r3c4'] },
    },
    'Houses have sums too': {
      paragraphs: [
        'Every house holds each digit once, so its total is known: 21 here, and 45 on a 9x9 grid.',
        'Box 1 has the 14 cage, the 3 cage and one more cell. That cell, r2c1, is 21 - 14 - 3 = 4.',
      ],
      parts: { pattern: ['box 1', 'b1'], pivot: ['the cell left over', 'r2c1 4r2c1'] },
    },
  }),
};
