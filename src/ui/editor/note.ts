// What the editor says beside the board: what to do next, or what is wrong.
import type { Grid } from '../../grid/grid.ts';
import { outlineOf } from '../../grid/layout.ts';
import type { Rules } from '../../grid/rules.ts';
import { headline } from '../../rating/report.ts';
import { tallyOf } from '../../solver/miscopies.ts';
import type { Slip } from '../../solver/slips.ts';
import { counted, sayCells } from '../../step/wording.ts';
import type { Note } from '../frame/note.tsx';
import type { Theme } from '../theme.ts';
import { type Draft, doubtsIn, isOutline, type Pass, sheetIn, unpartnered } from './draft.ts';
import { cageInHand, uncoveredIn } from './outlining.ts';
import type { Setting } from './use-analysis.ts';

interface Findings {
  readonly slip?: Slip;
  readonly clash?: string;
  /** What the reader of a picture said. */
  readonly doubt?: string;
  readonly setting: Setting;
}

/** Keys stand in braces. */
const ONWARD = '{t} checks it and gives a gentle hint. {s} steps through the whole answer.';
const MENDING = {
  cages:
    'To change a sum, type it on its cage. To redraw a cage, select its cells by {v} and the arrows, and type its sum.',
  regions: "To move a cell, type its region's number on it.",
  yours: 'Move to a cell, or click it, and type over it. {Tab} changes between your digits and printed ones.',
  printed:
    'Move to a cell, or click it, and type over it. If the digits have slid along, {]} puts in a blank and {[} takes out a cell.',
};

const CHECKING = {
  cages: "type its cage's sum",
  regions: "type its region's number",
  digits: 'type its digit, {Space} if it is blank',
};

export function editorNote(theme: Theme, draft: Draft, copy: Grid, findings: Findings): Note {
  const { title, paragraphs } = wordsFor(theme, draft, copy, findings);
  const lit = (text: string): string => text.replace(/\{(.+?)\}/g, (_, key) => theme.accent(theme.strong(key)));
  return { title, paragraphs: paragraphs.filter((text) => typeof text === 'string').map(lit) };
}

interface Words {
  readonly title: string;
  readonly paragraphs: readonly (string | false | undefined)[];
}

function wordsFor(theme: Theme, draft: Draft, copy: Grid, { slip, clash, doubt, setting }: Findings): Words {
  const { pass, sum, selection, symmetry } = draft;
  const isOutlining = isOutline(pass);
  const doubts = doubtsIn(sheetIn(draft));
  if (isOutlining && (sum || selection.cells.length > 0)) return inHand(theme, draft, copy);
  if (doubts.length > 0) {
    const help = `Look at the picture. On each marked cell ${CHECKING[isOutlining ? pass : 'digits']}, or {Enter} if it is right.`;
    const passes = '{n} goes to the next, and {Tab} changes what the digit keys write.';
    return {
      title: `${counted(doubts.length, 'cell')} to check`,
      paragraphs: [help, passes, doubt && theme.muted(doubt)],
    };
  }
  const mending = MENDING[pass === 'marks' ? 'yours' : pass];
  if (slip) {
    const offer =
      slip.wrongEntries.length > 0
        ? 'If that is what your paper says, {Enter} rubs out what is wrong.'
        : slip.suspects.length === 1 && 'If that is what your paper says, {Enter} changes it.';
    const title = slip.isUnfinished ? 'Not yet one solution' : 'Something is amiss';
    return {
      title,
      paragraphs: [theme.warning(slip.message), offer, mending, theme.muted('r4c3 is row 4, column 3.')],
    };
  }
  if (clash && !isOutlining) return { title: 'A digit is repeated', paragraphs: [theme.warning(clash), mending] };
  if (isOutlining)
    return outlining(theme, draft, copy, clash ? theme.warning(clash) : symmetry && verdict(theme, setting)[0]);
  if (symmetry) return analysis(theme, draft, copy, setting);
  return copying(theme, draft, copy);
}

function inHand(theme: Theme, draft: Draft, { rules }: Grid): Words {
  const { pass, sum, selection } = draft;
  const foot = [sayTally(rules, pass), '{Esc} starts this one again.'];
  const more = selection.isSweeping ? 'The {arrows} add cells' : '{Shift} with the {arrows} adds cells';
  if (pass === 'regions') {
    const count = theme.strong(`${selection.cells.length} of ${rules.size} cells.`);
    return {
      title: 'A region',
      paragraphs: [`${count} ${more}, and may go back over them. {Enter} ends the region.`, ...foot],
    };
  }
  const state = theme.strong(`Sum ${sum || '?'}, ${counted(cageInHand(draft).length, 'cell')}.`);
  const how = !sum
    ? `${more}. Type the sum to end the cage, or {Enter} if it has none.`
    : selection.cells.length > 0
      ? `${more}, and may go back over them. {Enter} ends the cage.`
      : 'Type the rest of the sum.';
  return { title: 'A cage', paragraphs: [`${state} ${how}`, ...foot] };
}

function sayTally(rules: Rules, pass: Pass): string {
  const { total, full } = tallyOf(outlineOf(rules));
  const left = uncoveredIn(rules, pass).length;
  const cover = left > 0 ? `${counted(left, 'cell')} uncovered.` : 'All covered.';
  return pass === 'cages' ? `Total ${total} of ${full}. ${cover}` : cover;
}

function outlining(theme: Theme, { pass }: Draft, { rules }: Grid, finding: string | undefined): Words {
  const layout = outlineOf(rules);
  const tally = theme.strong(sayTally(rules, pass));
  const left = uncoveredIn(rules, pass).length;
  const next = `{Tab} goes on to any digits. ${ONWARD}`;
  if (pass === 'cages') {
    const how =
      "Type a cage's sum, walk over its cells with the {arrows}, and press {Enter}. Or drag over them, and type the sum.";
    return {
      title: 'The cages',
      paragraphs: [tally, finding, left > 0 ? how : next, 'On a cage, a number changes its sum, and {x} rubs it out.'],
    };
  }
  const sizes = layout.boxes.flatMap(({ cells }) =>
    cells.length > rules.size ? `Region ${(rules.regions?.[cells[0]] ?? 0) + 1} has ${cells.length} cells.` : [],
  );
  const how =
    "Press {v}, walk over a region's cells with the {arrows}, and press {Enter}. Or drag over them. Or type a region's number in each cell, row by row.";
  return {
    title: 'The regions',
    paragraphs: [
      tally,
      sizes.length > 0 && theme.warning(sizes.join(' ')),
      finding,
      left > 0 ? how : next,
      MENDING.regions,
    ],
  };
}

function copying(theme: Theme, { pass, isAtEnd, history }: Draft, { rules, clues }: Grid): Words {
  const wasOpened = history.states[0].sheet.squares.some(({ digit }) => digit);
  if (pass === 'printed' && wasOpened) {
    return { title: 'The printed digits', paragraphs: [ONWARD, MENDING.yours, '{S} saves it.'] };
  }
  if (pass === 'yours') {
    const guide =
      'Type each row as it looks on paper, printed digits and all, with {Space} for an empty cell. Or move to a cell and type its digit.';
    return { title: 'Your own digits', paragraphs: [guide, '{Tab} goes on to pencil marks.', ONWARD] };
  }
  if (pass === 'marks') {
    const guide = "Type all of a cell's marks, and {Space} for the next cell. A digit typed again comes out.";
    const meaning = clues
      ? "A Sukaku's marks are its clues."
      : 'Leave a cell unmarked unless you have every digit that it could take.';
    return { title: 'Pencil marks', paragraphs: [guide, meaning, ONWARD] };
  }
  const guide = isAtEnd
    ? 'That was the last cell. If you have filled in digits yourself, press {Tab} and add them.'
    : 'Type the printed digits row by row, with {Space} for each blank. Then {Tab}, to add any that you have filled in.';
  const kinds = !rules.cages && !rules.regions && 'For a killer, a jigsaw or another size, press {z}.';
  return {
    title: 'The printed digits',
    paragraphs: [guide, kinds, ONWARD, theme.muted('Or paste a puzzle, or drag in a file or a photograph.')],
  };
}

function analysis(theme: Theme, draft: Draft, copy: Grid, setting: Setting): Words {
  const layout = outlineOf(copy.rules);
  const lone = unpartnered(draft);
  const wanted = lone.length > 3 ? counted(lone.length, 'more given') : `a given in ${sayCells(layout, lone)}`;
  const pattern = lone.length > 0 && `The symmetry needs ${wanted}.`;
  const help =
    'Move to a cell and type its given; {x} rubs it out. {Z} chooses a symmetry, removes spare givens, or adds what is missing.';
  const title = draft.symmetry === 'none' ? 'Setting' : `Setting: ${draft.symmetry}`;
  return { title, paragraphs: [...verdict(theme, setting), pattern, help] };
}

function verdict(theme: Theme, { fault, survey, rating }: Setting): string[] {
  if (!survey) return [theme.muted(fault ?? 'Counting the solutions…')];
  const { solutions, undecided, spare } = survey;
  if (solutions === 0)
    return [`${theme.bad('No solution.')} {u} takes back the last change, and {t} looks for the cause.`];
  if (solutions > 1) return [`${theme.strong('Many solutions.')} ${counted(undecided.length, 'cell')} undecided.`];
  const { hodoku, se, detail } = rating.result ?? {};
  const level = hodoku
    ? `${theme[hodoku.level](headline({ hodoku, se }))}.`
    : theme.muted(rating.failure?.message ?? 'Rating it…');
  const hardest = detail?.hardest ? ` Hardest step: ${detail.hardest.title}.` : '';
  const any = spare.length > 1 ? ', of which any one could go' : '';
  return [
    `${theme.good('One solution.')} ${level}${hardest}`,
    `${spare.length > 0 ? counted(spare.length, 'spare given') : 'No given is spare'}${any}.`,
  ];
}
