// How to go about a whole puzzle.
import type { Primer } from '../example.ts';
import { FIRST_PUZZLE } from './opening.ts';
import { sketched } from './sketch.ts';

const EVERY_DIGIT = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SCANNED = '...73+1...8.1.6.5+3...3.9.1..+3.+4.7..156+1.3+4......8+12..+432+3...+74...+8...4+3..1+47..+3.6.';
const STALLED =
  '..9.61.+4.7+14..2...8....+4.1.+298+35+6+4+7+14+57+1+2+98+36...+47+852+9.7+2+9+1..+84.+8.6+4+71.2.+4.28.7..';

export const scanning: Primer = {
  id: 'scanning',
  name: 'Scanning a whole puzzle',
  buildsOn: ['hidden-single'],
  gist: 'Take one digit at a time through all the boxes, then try the fullest rows, columns and boxes, and go round again.',
  scenes: sketched(FIRST_PUZZLE, {
    'One digit at a time': {
      paragraphs: [
        'Where do you begin? By scanning: take a digit that is on the board often, and cross-hatch each box that lacks it.',
        'There are four 4s here. Three of them leave box 8 just one place, r9c5.',
        'In a game, rest the cursor on a 4 and all the 4s light up.',
      ],
      parts: { pattern: ['box 8', 'b8'], cover: ['other 4s', 'r2c6 r6c4 r8c8'] },
      hatching: { r6c4: 'r7c4 r9c4', r2c6: 'r7c6 r9c6', r8c8: 'r8c5 r8c6' },
      placed: '4r9c5',
    },
    'Follow it up': {
      paragraphs: [
        'Stay with the digit: each one that you write draws new lines.',
        'Box 7 had two places for a 4. The new 4 in r9c5 rules out r9c3, which leaves r7c1.',
      ],
      entries: '4r9c5',
      parts: { pattern: ['box 7', 'b7'], cover: ['other 4s', 'r4c2 r8c8 r9c5'] },
      hatching: { r4c2: 'r7c2', r8c8: 'r8c1 r8c3', r9c5: 'r9c2 r9c3' },
      placed: '4r7c1',
    },
    'Two places: move on': {
      paragraphs: [
        'In box 1 the 4 still has two places, r1c3 and r3c3. Do not guess: leave it, and go on to the next box.',
        'When the 4s give no more, take the next digit, until you have tried all nine.',
      ],
      entries: '4r9c5 4r7c1',
      parts: { pattern: ['box 1', 'b1'], cover: ['other 4s', 'r4c2 r7c1'], pivot: ['two places', 'r1c3 r3c3'] },
      hatching: { r7c1: 'r1c1', r4c2: 'r3c2' },
    },
    'Then the fullest houses': {
      paragraphs: [
        'Next take the rows, columns and boxes with few open cells, and ask where each missing digit can go. Box 9 lacks 1, 3, 5 and 7. Its 5 fits only in r9c7.',
        'Then go round the digits again. In a game, `t` gives a hint, a little at a time.',
      ],
      entries: '4r9c5 4r7c1',
      parts: { pattern: ['box 9', 'b9'], cover: ['other 5s', 'r1c9 r7c3'] },
      hatching: { r7c3: 'r7c7 r7c8', r1c9: 'r9c9' },
      placed: '5r9c7',
    },
  }),
};

export const snyder: Primer = {
  id: 'snyder',
  name: "Snyder's notation",
  buildsOn: ['scanning', 'candidates'],
  gist: 'As you scan, note a digit only where it has just two places in a box. A few such marks find much of a hard puzzle.',
  scenes: sketched(SCANNED, {
    'Two places in a box': {
      paragraphs: [
        "Scanning often leaves a digit two places in a box, like the 5 in box 2: r3c4 and r3c6. Note it in both. With three places or more, write nothing. Such a note, shown as '5, is a Snyder mark, after the champion Thomas Snyder.",
        'In a game, `o` makes the digit keys write them, and `o` again goes back.',
      ],
      snyder: [5],
      parts: { pattern: ['two places for 5', 'r3c4 r3c6'] },
    },
    'Two digits in the same two cells': {
      paragraphs: [
        'Here all nine digits have been scanned. In box 2 both 5 and 8 are marked in r3c4 and r3c6. They need both cells, so the 4, which is marked in r2c4 and r3c4, loses r3c4.',
        'When a digit loses one of its two places, it goes in the other: r2c4 is 4.',
      ],
      snyder: EVERY_DIGIT,
      parts: { pattern: ['5 and 8', 'r3c4 r3c6'] },
      placed: '4r2c4',
      removed: '4r3c4',
    },
    'Two marks in one line': {
      paragraphs: [
        'The 5 of box 5 is in r5c6 or r6c6. Either way it is in column 6, so it rules 5 out of r3c6, just as a written 5 would. That leaves r3c4 for the 5, and then r3c6 for the 8.',
        'This move is called Pointing, and the one before a Hidden Pair. Each has a lesson in this chapter.',
      ],
      entries: '4r2c4',
      snyder: EVERY_DIGIT,
      parts: { cover: ['column 6', 'c6'], pattern: ['5 of box 5', 'r5c6 r6c6'] },
      placed: '5r3c4',
      removed: '5r3c6',
    },
    'What a mark does not say': {
      paragraphs: [
        "A Snyder mark says where a digit can go, and not all that a cell can be. r6c6 shows only '5, but it could be 6 or 9 too. Never fill a cell because it has just one Snyder mark.",
        'Scan again after each new digit: three places may have become two.',
      ],
      entries: '4r2c4 5r3c4 8r3c6',
      snyder: EVERY_DIGIT,
      parts: { pivot: ['may be 5, 6 or 9', 'r6c6'] },
    },
  }),
};

export const fullMarks: Primer = {
  id: 'full-marks',
  name: 'When to write full marks',
  buildsOn: ['snyder', 'naked-pair'],
  gist: 'Write every candidate only when scanning gives nothing more, and begin with the fullest rows, columns and boxes.',
  scenes: sketched(STALLED, {
    'When scanning runs dry': {
      paragraphs: [
        'Full marks are all the candidates of a cell. At the start this puzzle had 205, which are slow to write and hide what matters. So scan first.',
        'Here are its Snyder marks, and a whole round of the digits brings nothing new. That is the time for full marks.',
      ],
      snyder: EVERY_DIGIT,
    },
    'One house at a time': {
      paragraphs: [
        'Begin with a house that has five open cells or fewer. Row 1 lacks 2, 3, 5, 7 and 8: in each cell, pencil those that it does not see. r1c2 and r1c7 are a naked pair, which no Snyder mark showed. It leaves only 5 for r1c1.',
        'In a game, `Tab` takes the pencil, and `+` writes all the marks of a cell.',
      ],
      marks: 'r1',
      parts: { cover: ['row 1', 'r1'], pattern: ['naked pair', '2r1c2 3r1c2 2r1c7 3r1c7'] },
      removed: '3r1c1 3r1c9',
    },
    'Then the whole grid': {
      paragraphs: [
        'If no house gives way, mark every cell; `m` does it for you. Leave no candidate out, or you will find pairs that are not there.',
        'Look for the easiest thing first: singles, pointing and claiming (`f` and a digit shades its places), pairs (`f` `p`), and then the triples of the next lessons. After each find, go back to singles.',
      ],
      marks: true,
    },
  }),
};
