// What the marks on a board mean, for its legend and for the help.
import { type Candidate, digitOf } from '../../grid/candidate.ts';
import { valuesOf } from '../../grid/grid.ts';
import { type Mark, shadedCells } from '../../step/marking.ts';
import { noteHouses } from '../../step/notation.ts';
import { sayHouses } from '../../step/wording.ts';
import { CROSS, LONE, paint, SHADE, SIGNS, SNYDER, type Theme } from '../theme.ts';
import { contentOf } from './content.ts';
import { type BoardForm, linksDrawn } from './form.ts';
import type { BoardView } from './view.ts';

/** With more digits than this, the legend's sample is an n. */
const MOST_SAMPLED = 4;

/** A sample of a mark, as the board shows it. */
export function chip(theme: Theme, mark: Mark, text: string): string {
  const [open, close = ''] = theme.tints ? [''] : SIGNS[mark];
  return paint(`${open}${text}${close}`, theme.chips[mark]);
}

/** An item for each thing that the board shows of a step. Shaded houses are named, since a tint alone may not be seen. */
export function legendOf(view: BoardView, theme: Theme, form?: BoardForm): string[] {
  const { layout, marking, links, stops, lit, cells } = contentOf(view, theme);
  const { parts = [], hatching = [] } = view.picture ?? {};
  const { styles, tints } = theme;
  const item = (sample: string, label: string): string[] => [`${sample} ${theme.muted(label)}`];
  const marked = (mark: Mark, label: string, candidates: readonly Candidate[] = []): string[] => {
    const digits = new Set(candidates.filter((each) => marking.candidates.get(each) === mark).map(digitOf));
    return digits.size > 0
      ? item(chip(theme, mark, digits.size <= MOST_SAMPLED ? [...digits].sort().join('') : 'n'), label)
      : [];
  };
  const ofParts = parts.flatMap((part) => {
    const { role, houses = [], letter } = part;
    const shaded = houses.map((house) => layout.houses[house]);
    const names = part.label === sayHouses(shaded) ? '' : noteHouses(shaded);
    const label = `${part.label} ${names}`.trim();
    const blocker = hatching.find(({ from }) => part.cells?.includes(from));
    if (blocker) return item(paint(` ${valuesOf(view.grid)[blocker.from]} `, styles.blocker), label);
    const byCandidates = marked(role, label, part.candidates);
    const isShaded = shadedCells(layout, part).some((cell) => marking.cells.get(cell) === role);
    if (byCandidates.length > 0 || !(isShaded || letter)) return byCandidates;
    return item(tints ? paint(letter ? ` ${letter} ` : '  ', tints[role]) : (letter ?? SHADE), label);
  });
  const drawn = form ? linksDrawn(layout, form, links) : [];
  const state = (tint: 'doubtful' | 'undecided' | 'spare', sample: string, label: string = tint): string[] =>
    view[tint]?.length ? item(tints ? paint(sample, tints[tint]) : sample.replace('  ', SHADE), label) : [];
  const showsOthers =
    (parts.length > 0 || view.digit) &&
    cells.some(({ figures }) => figures.some(({ style }) => style === lit.candidate));
  const items = [
    ...ofParts,
    ...(view.drawings?.snyder?.some(Boolean) ? item(paint(SNYDER[0], styles.snyder), 'Snyder mark') : []),
    ...state('doubtful', '?n?'),
    ...state('undecided', '  ', view.undecidedAs),
    ...state('spare', '(n)'),
    ...(hatching.length > 0 ? item(paint(`─${CROSS}`, styles.hatch), 'ruled out') : []),
    ...(stops.length > 0 ? item(paint(`a-${stops[stops.length - 1].letter}`, styles.order), 'order') : []),
    ...(drawn.some(({ strong }) => strong) ? item(paint('══►', styles.strongLink), 'strong') : []),
    ...(drawn.some(({ strong }) => !strong) ? item(paint('╌╌►', styles.weakLink), 'weak') : []),
    ...marked('placed', 'placed', view.effects?.placements),
    ...marked('removed', 'removed', view.effects?.eliminations),
    ...(showsOthers
      ? item(paint(String(lit.digit), lit.candidate), `${parts.length > 0 ? 'other' : 'the'} ${lit.digit}s`)
      : []),
  ];
  return [...new Set(items)];
}

/** For the help of a screen that shows steps: how to read a cell's name, the notation and the board. */
export function boardHelp(theme: Theme): { primer: string; about: string[] } {
  const { accent } = theme;
  const sample = (text: string, ink: keyof Theme['styles']): string => paint(text, theme.styles[ink]);
  const primer =
    `${accent('r4c3')} is the cell in row 4, column 3. ${accent('r4c3=5')} places a 5 there, and ` +
    `${accent('r4c3<>5')} says that it is not 5.`;
  const about = [
    `The line under a step's words is its notation: the pattern, then ${accent('=>')}, then what follows. Rows, columns ` +
      `and boxes (${accent('b1')} to ${accent('b9')}) count from the top left, and ${accent('r4c13')} is r4c1 and r4c3. ` +
      `In a chain ${accent('(5)r4c3')} is a candidate, ` +
      `${accent('=')} joins two of which at least one is true, and ${accent('-')} two of which at most one is.`,
    `${sample('7', 'given')} is a given, ${sample('7', 'entry')} an entry, and ${sample(`${LONE}7${LONE}`, 'candidate')} a cell's only candidate. ` +
      `A step places ${chip(theme, 'placed', '7')} and removes ${chip(theme, 'removed', '7')}; its legend names its other marks. ` +
      `${sample('a', 'order')}, ${sample('b', 'order')}, ${sample('c', 'order')} give the order of a chain, and ${sample('#4', 'accent')} is region 4 of a jigsaw. ` +
      `${sample('1…5', 'candidate')} is short for 12345.${theme.tints ? '' : ' On one line, a sign marks all the digits after it.'}`,
  ];
  return { primer, about };
}
