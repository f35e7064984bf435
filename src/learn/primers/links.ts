import { fromLibraryLine } from '../../formats/library-line.ts';
import type { Picture } from '../../step/picture.ts';
import type { Primer } from '../scene.ts';
import { candidatesNamed, linked, sketch } from './sketch.ts';

const POSITION =
  '3+7+52+189+6+4+6+21.5.+8+738..+7+6+3+52+1..78+3+1+69.1.8+67.+3+4..6+3+5..+7+1+8+7+8.1.+5.36.3+2.+86+15+7+5+16+3.7.+8+9:461 265';

const CHAIN = '9r8c1 9r6c1 9r6c5 9r7c5';

export const links: Primer = {
  id: 'links',
  name: 'Strong and weak links',
  buildsOn: ['candidates', 'hidden-single'],
  gist: 'Of two strongly linked candidates at least one is true; of two weakly linked, at most one. Every chain is made of these.',
  scenes() {
    const grid = fromLibraryLine(POSITION);
    const supposing = (off: string, on: string, chain: string): Picture => ({
      links: linked(grid, chain),
      parts: [sketch(grid, 'off', 'false', off), sketch(grid, 'on', 'true', on)],
    });
    return [
      {
        title: 'A strong link in a house',
        paragraphs: [
          'In column 1 the 9 has only two places, r6c1 and r8c1. They cannot both be false: if one is not 9, the other is. That is a strong link.',
          'You do not know which is true, and you do not need to.',
        ],
        digit: 9,
        picture: {
          parts: [sketch(grid, 'pattern', 'strong link in', 'c1 9r6c1 9r8c1')],
          links: linked(grid, '9r8c1 9r6c1'),
        },
      },
      {
        title: 'A strong link in a cell',
        paragraphs: [
          'A cell with only two candidates is a strong link too. If r4c9 is not 2 it is 5, and if it is not 5 it is 2.',
          'Such a cell is called bivalue. It lets an argument pass from one digit to another.',
        ],
        picture: { parts: [sketch(grid, 'pattern', 'strong link', 'r4c9 2r4c9 5r4c9')] },
      },
      {
        title: 'A weak link',
        paragraphs: [
          'The 9s of r6c1 and r6c5 see each other. They cannot both be true: if one is 9, the other is not. That is a weak link. So are any two candidates of one cell.',
          'This link is not strong, for both may be false: row 6 has a third place, r6c6. But two only places, or two only candidates, can always serve as a weak link.',
        ],
        digit: 9,
        picture: {
          parts: [sketch(grid, 'cover', 'weak link in', 'r6 9r6c1 9r6c5')],
          links: linked(grid, '9r6c1 9r6c5', false),
        },
      },
      {
        title: 'Joining links: strong',
        paragraphs: [
          'A strong link leads from false to true, and a weak link from true to false, so they can take turns. Suppose that r8c1 is not 9.',
          'By the strong link in column 1, r6c1 is 9.',
        ],
        digit: 9,
        picture: supposing('9r8c1', '9r6c1', '9r8c1 9r6c1'),
      },
      {
        title: 'Joining links: weak, then strong',
        paragraphs: [
          'If r6c1 is 9, then by the weak link in row 6, r6c5 is not 9.',
          'Column 5 has only two places for 9, another strong link. So then r7c5 is 9.',
        ],
        digit: 9,
        picture: supposing('9r8c1 9r6c5', '9r6c1 9r7c5', CHAIN),
      },
      {
        title: 'What a chain proves',
        paragraphs: [
          'If r8c1 is not 9, then r7c5 is. So at least one of these two ends is 9, and a cell that sees both cannot be. Remove 9 from r7c3 and r8c4.',
          'Links that take turns like this are a chain. It is written with = for a strong link and - for a weak one:',
          '(9)r8c1 = (9)r6c1 - (9)r6c5 = (9)r7c5 => r7c3,r8c4<>9',
        ],
        digit: 9,
        picture: { parts: [sketch(grid, 'pattern', 'ends', '9r8c1 9r7c5')], links: linked(grid, CHAIN) },
        effects: { placements: [], eliminations: candidatesNamed(grid, '9r7c3 9r8c4') },
      },
    ].map((scene) => ({ grid, ...scene }));
  },
};
