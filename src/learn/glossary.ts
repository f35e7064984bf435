interface Term {
  readonly word: string;
  readonly meaning: string;
  /** The id of the lesson that brings it in. No earlier lesson of the course uses it. */
  readonly lesson: string;
}

const MEANINGS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  rules: {
    cell: 'One square of the grid. It is open until it has a digit.',
    given: 'A digit that the puzzle starts with.',
    entry: 'A digit that you have written in.',
    box: 'One of the blocks with a heavy border.',
    house: 'A row, column or box. It holds every digit exactly once.',
  },
  notation: {
    r4c3: 'The cell in row 4 and column 3, counting from the top left. r4c35 is short for r4c3 and r4c5.',
    line: 'A row or a column.',
    band: 'Three boxes side by side.',
    stack: 'Three boxes above one another.',
    see: 'Two cells see each other when they share a house, and so cannot hold the same digit.',
  },
  'hidden-single': {
    place: 'A cell of a house where a digit could still go.',
    single: 'A digit with one place left in a house, or a cell with one digit left. It can be filled in at once.',
    'cross-hatching': 'Drawing lines, in your mind, from the digits on the board to see where that digit can still go.',
  },
  scanning: { scanning: 'Cross-hatching one digit in every box, and then the next digit.' },
  candidates: {
    candidate: 'A digit that a cell could still hold. It is true if it is the digit of the solution, and false if not.',
    'pencil mark': 'A candidate noted in its cell.',
    '<>': '"Is not": r7c1<>2 says that r7c1 is not 2.',
    '=>': '"Therefore". What follows it is the conclusion of a step.',
  },
  snyder: { 'Snyder mark': 'A note of one of the two places that a digit has in a box. It is no list of candidates.' },
  'naked-pair': { subset: 'A pair, triple or quad: cells that use up as many digits.' },
  'full-marks': { 'full marks': 'Pencil marks for all the candidates of a cell, with none left out.' },
  'x-wing': {
    fish: 'An X-Wing or one of its larger kin: some rows whose places for a digit all lie in just as many columns, or the other way round.',
    base: 'The lines of a fish that must each have the digit.',
    cover: 'The lines that cross the base at its places, and lose the rest.',
  },
  links: {
    'strong link': 'Two candidates of which at least one is true. Written with =.',
    'weak link': 'Two candidates of which at most one is true. Written with -.',
    bivalue: 'Of a cell: having just two candidates.',
    chain: 'Strong and weak links in turn, so that if one end is false the other is true.',
  },
  'w-wing': {
    wing: 'A small pattern with two ends, one of which must hold a certain digit. Also either of those ends.',
  },
  'xy-wing': {
    pivot: 'The cell in the middle of a wing.',
    pincer: 'One of the two cells that the pivot sees.',
  },
  'unique-rectangle-1': {
    'deadly pattern': 'Cells whose digits could be swapped for a second solution. A proper puzzle never ends in one.',
    extra: 'A candidate that keeps some cells from being a deadly pattern.',
  },
  'unique-rectangle-2': {
    floor: 'The side of a rectangle whose two corners have no extras.',
    roof: 'The side of a rectangle whose two corners have extras.',
  },
  'bug-plus-one': { BUG: 'Bivalue universal grave: a deadly pattern that takes in every open cell.' },
  'simple-coloring': { cluster: 'Candidates joined by strong links, and given two colours in turn.' },
  aic: {
    AIC: 'Alternating Inference Chain: a chain that may use any strong and weak links.',
    'continuous loop': 'A chain whose ends are weakly linked, so that every weak link in it can remove candidates.',
  },
  'grouped-aic': { group: 'The two or three places for a digit where a box meets a line, taken as one.' },
  'finned-x-wing': { fin: 'A candidate in the base of a fish that lies in no cover.' },
  'sashimi-x-wing': { sashimi: 'Of a finned fish: missing the corner beside its fins.' },
  'franken-x-wing': { Franken: 'Of a fish: having boxes among its base or its covers.' },
  'finned-franken-x-wing': { 'endo fin': 'A candidate that lies in two base houses. It counts as a fin.' },
  'als-xz': {
    'almost locked set': 'Some cells of one house with one digit more than cells. Without any one digit it is locked.',
    ALS: 'Short for almost locked set.',
    restricted:
      'Of a digit in two sets: all its places in one see all those in the other, so only one set can have it.',
  },
  'death-blossom': {
    stem: 'The cell of a Death Blossom whose candidates are tried in turn.',
    petal: 'The almost locked set that one candidate of a stem would lock.',
  },
  'ahs-aic': {
    'almost hidden set':
      'Some digits with one place more than digits in a house. Without any one place they fill the rest.',
    AHS: 'Short for almost hidden set.',
  },
  'forcing-chain': { verity: 'What every case agrees on, and so is true.' },
  'forcing-net': { net: 'Reasoning from a supposition in which one line may rest on several earlier ones.' },
  tridagon: { guardian: 'A candidate that keeps an impossible pattern from arising. At least one is true.' },
  'variant-rules': {
    region: 'In a jigsaw, a house of any shape that takes the place of a box.',
    cage: 'In a killer, an outlined set of cells whose digits differ, and add up to its sum.',
  },
  'law-of-leftovers': {
    innie: 'A cell inside some houses that the regions or cages compared with them leave over.',
    outie: 'A cell of those regions or cages that sticks out of the houses.',
  },
  'killer-rules': { combination: 'A set of different digits that makes the sum of a cage.' },
};

/** Words that the program and the forums use, and no lesson needs. */
const OTHER_WORDS: Readonly<Record<string, string>> = {
  basics: 'Singles, pointing, claiming and subsets; in a killer, also combinations and last cells.',
  stte: '"Singles to the end": after this step, singles finish the puzzle.',
  btte: '"Basics to the end": after this step, basics finish the puzzle.',
  truth: 'A fact that a step rests on, such as "this row has a 5". Their count is the size of a step.',
  backdoor: 'A digit after which singles finish the puzzle.',
  'SE rating': 'The difficulty of the hardest step on the scale of Sudoku Explainer, from 1.0 to 11.9.',
};

function entriesOf(meanings: Readonly<Record<string, string>>): Omit<Term, 'lesson'>[] {
  return Object.entries(meanings).map(([word, meaning]) => ({ word, meaning }));
}

/** The words that the course defines, in its order. */
export const TERMS: readonly Term[] = Object.entries(MEANINGS).flatMap(([lesson, meanings]) =>
  entriesOf(meanings).map((entry) => ({ ...entry, lesson })),
);

export type GlossaryEntry = Omit<Term, 'lesson'> & Partial<Term>;

/** Every word, in alphabetical order. */
export const GLOSSARY: readonly GlossaryEntry[] = [...TERMS, ...entriesOf(OTHER_WORDS)].sort((a, b) =>
  a.word.toLowerCase() < b.word.toLowerCase() ? -1 : 1,
);

/** The entries for a word as someone would type it: that word or its plural, or else any that it is part of. */
export function lookUp(typed: string): GlossaryEntry[] {
  const wanted = typed.trim().toLowerCase();
  const exact = GLOSSARY.filter(({ word }) => ['', 's', 'es'].some((end) => word.toLowerCase() + end === wanted));
  return exact.length > 0 ? exact : GLOSSARY.filter(({ word }) => word.toLowerCase().includes(wanted));
}
