import type { Primer } from '../example.ts';
import { sketched } from './sketch.ts';

const POSITION =
  '3+7+52+189+6+4+6+21.5.+8+738..+7+6+3+52+1..78+3+1+69.1.8+67.+3+4..6+3+5..+7+1+8+7+8.1.+5.36.3+2.+86+15+7+5+16+3.7.+8+9:461 265';

const CHAIN = '9r8c1=9r6c1-9r6c5=9r7c5';

export const links: Primer = {
  id: 'links',
  name: 'Strong and weak links',
  buildsOn: ['candidates', 'hidden-single'],
  gist: 'A strong link says "if not here, then there", and a weak link "if here, then not there". Harder patterns are made of these.',
  scenes: sketched(POSITION, {
    'A strong link': {
      digit: 9,
      paragraphs: [
        'In column 1 the 9 has only two places, r6c1 and r8c1. If one is not 9, the other is: they cannot both be false. That is a strong link.',
        'A cell with only two candidates, called bivalue, is a strong link too: if r4c9 is not 2, it is 5.',
      ],
      parts: { pattern: ['strong link in', 'c1 9r6c1 9r8c1'], pivot: ['in a cell', 'r4c9 2r4c9 5r4c9'] },
      chain: '9r8c1=9r6c1',
    },
    'A weak link': {
      digit: 9,
      paragraphs: [
        'r6c1 (a) and r6c5 (b) see each other. If one is 9, the other is not: they cannot both be true. That is a weak link. So are any two candidates of one cell.',
        'This link is not strong, for both may be false: row 6 has a third place for 9, r6c6.',
      ],
      parts: { pattern: ['weak link in', 'r6 9r6c1 9r6c5'], cover: ['third place', '9r6c6'] },
      chain: '9r6c1-9r6c5',
    },
    'Joining links': {
      digit: 9,
      paragraphs: [
        'Follow the letters from a to d, and suppose that r8c1 (a) is not 9.',
        'Then r6c1 (b) is 9, by the strong link in column 1. So r6c5 (c) is not, by the weak link in row 6. Column 5 has only two places for 9, another strong link, so r7c5 (d) is 9.',
      ],
      parts: { off: ['false', '9r8c1 9r6c5'], on: ['true', '9r6c1 9r7c5'] },
      chain: CHAIN,
    },
    'What a chain proves': {
      digit: 9,
      paragraphs: [
        'If r8c1 is not 9, then r7c5 is. So at least one of these two ends is 9, and a cell that sees both cannot be. Remove 9 from r7c3 and r8c4.',
        'Links in turn like this are a chain. Write = for strong and - for weak:',
        '(9)r8c1 = (9)r6c1 - (9)r6c5 = (9)r7c5 => r7c3,r8c4<>9',
      ],
      parts: { pattern: ['ends', '9r8c1 9r7c5'], cover: ['between them', '9r6c1 9r6c5'] },
      chain: CHAIN,
      removed: '9r7c3 9r8c4',
    },
  }),
};
