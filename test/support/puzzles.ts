import { readText } from '../../src/formats/read.ts';

/** Random minimal puzzles, named for the hardest thing that they need. */
export const PUZZLES = {
  singles: '3..4........73.59.4.2....1.8..51...2.6...7..8..1.69.......5..37.........514......',
  pointing: '6.......153...7...9.24...5..1..9..8...42......7...62......3....7......4..9.5.1...',
  xWing: '9...4....7..5.3.......7..........52...9.....33.12.5..4..8....46..5...9...63....1.',
  rectangle: '.2..1..7.6.....3.2.59.8.........6...3..7.48..2..3.....9...........47..5.8......64',
  chain: '........2..1.78.....76.93......8.....5....9.7.....7.152...........4.5...479.6....',
  groupedChain: '.1.9..3..5...241..97..1..547....2.....5...671..1..3.....9......6..74...5.......6.',
  net: '5.....82......3.7197.8....64.8...71..1...75....59.......64...9.8.....24.....5....',
};

/** `singles` with its first clue taken away, and with a clue that clashes with nothing but is wrong. */
export const MANY_SOLUTIONS = `.${PUZZLES.singles.slice(1)}`;
export const NO_SOLUTION = `37${PUZZLES.singles.slice(2)}`;

export function gridOf(text: string) {
  const [{ grid, error }] = readText(text);
  if (error) throw error;
  return grid;
}
