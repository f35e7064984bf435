import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pinnedStep, readGoldenTexts, WORDED } from '../../scripts/golden-texts.ts';
import { loadPosition } from '../../scripts/technique-cases.ts';
import { checkChain } from '../../src/forum/check-chain.ts';
import { postEffects } from '../../src/forum/post.ts';
import { looksLikeChain } from '../../src/forum/read-eureka.ts';
import { Board } from '../../src/grid/board.ts';
import { PuzzleError } from '../../src/grid/puzzle-error.ts';
import { explain, proofOf } from '../../src/step/explained.ts';
import { proofFault } from '../../src/step/proof/checker.ts';
import { deathBlossom } from '../../techniques/als/death-blossom.ts';
import { styledCopies, styleFault } from '../support/forum-styles.ts';
import { brokenCopies, doesAsMuch, isPrintedAsChain, positionAt, readBack, refusalOf } from '../support/read-back.ts';
import { textFaults } from '../support/text-audit.ts';

const positionOf = (id: string) => Board.of(loadPosition(readGoldenTexts(id)[0].position));
const check = (id: string, text: string) => checkChain(positionAt(positionOf(id)), text);

function outcome(id: string, text: string): string {
  const { step } = check(id, text);
  expect(proofFault(step.board, step.finding, proofOf(step), true)).toBeUndefined();
  expect(textFaults(step)).toEqual([]);
  return `${step.technique.id} ${postEffects(step.board.layout, step.finding)}`;
}

const SK =
  '(48=26)r23c2 - (26=38)r1c13 - (38=9)r1c89 - (9=34)r2c7 - (34=26)r45c7 - (26=45)r6c89 - (45=9)r6c13 - (9=48)r4c2 - loop';
const ALS = '(6=9)r9c9 - (9)r4c9 = (9)r4c56 - (9=6)r2567c4';
const LOOP = '(1=3)r5c6 - (3=2)r6c6 - (2=9)r6c4 - (9=3)r6c8 - (3=9)r2c8 - (9=5)r1c9 - (5=1)r1c6';
const KRAKEN = [
  '(2)r4c4 - (2=4)r4c8',
  '(4)r4c4 - r6c6 = (4-9)r6c3 = r3c3 - r3c1 = r7c1 - r7c9 = (9)r5c9',
  '(9)r4c4 - r8c4 = r8c7 - r5c7 = (9)r5c9',
];

describe('a sound chain', () => {
  it.each([
    ALS,
    '6r9c9=9r9c9-9r4c9=9r4c56-(9=6)r2567c4',
    '(6=9)R9C9 – R4C9 = R4C56 — (9 = 6) R2567C4',
    '(6=9)b9p9 − (9)b6p3 = (9)b5p23 - (9=2476)r2567c4',
    '(6=9)r9c9 - r4c9 = r4c456 - (9=2467)r2567c4',
    '(6247=9)r2567c4 - r4c5,r4c6 = r4c9 - (9=6)r9c9',
    '(6)r9c4 - (6=9)r9c9 - r4c9 = r4c56 - (9=6)r2567c4 - (6)r9c4',
    `${ALS} => -6 r9c4`,
    `${ALS} => r9c4<>6; stte`,
    `${ALS}\r\n⇒ -6r9c4 btte.`,
    `3. ${ALS} => -6 r89c4`,
    '(6=9)r9c9 - r4c9 = r4c56 - (9)r56c4 = (6)r25c4 => -6 r9c4',
    'r9c4 -6- r9c9 -9- r4c9 =9= r4c56 -9- ALS:(r2567c4) -6- r9c4, so r9c4<>6',
    `${ALS} -6r9c4`,
    `[${ALS}] - (6)r9c4`,
    `I found "${ALS}" today`,
    `${ALS} (an ALS W-Wing) = > r9c4 =/= 6`,
    `${ALS} so row 9, column 4 cannot be 6`,
    `${ALS} - nice one\n-----\nSent from my phone`,
    `[b]${ALS}[/b] => [color=#FF0000]-6 r9c4[/color]`,
    `Here is mine.\n\n**${ALS} => -6 r9c4**\nstte\n\nCheers, Bob\nEdit: a typo`,
    `[code]\n+---+\n| 1 |\n[/code]\nAIC with ALS: ${ALS} => -6 r9c4`,
  ])('reads as %s', (text) => {
    expect(looksLikeChain(text)).toBe(true);
    expect(outcome('als-aic', text)).toBe('als-aic -6 r9c4');
  });

  it.each(['Skyscraper on 9s: r2c7 = r2c3 - r5c3 = r5c9 => -9 r6c7', '9[r2c7 = r2c3 - r5c3 = r5c9] => r6c7<>9'])(
    'is on the digit that it removes, in %s',
    (text) => expect(outcome('skyscraper', text)).toBe('skyscraper -9 r6c7'),
  );

  it.each([
    `Kraken cell (249)r4c4 => -4 r5c9; stte\n${KRAKEN.join('\n||\n')}`,
    `${KRAKEN.map((line, at) => `${'abc'[at]}) ${line}`).join('\n')}\n--------\n=> -4 r5c9`,
  ])('reads as the Kraken %s', (text) => expect(outcome('forcing-chain', text)).toBe('forcing-chain -4 r5c9'));

  it('is a Death Blossom where each case of a cell locks a set', () => {
    const step = pinnedStep(deathBlossom, readGoldenTexts('death-blossom')[0]);
    const { title, notation } = explain(step);
    expect(explain(checkChain(positionAt(step.board), notation).step).title).toBe(title);
  });

  it('is told from a post that only speaks of a placement', () => {
    expect(looksLikeChain('Stuck since step 12 r5c9=4, please help.\nCode: Select all\n1...')).toBe(false);
  });

  it('ends on the digit of a set that removes something, wherever that is listed', () => {
    const { step } = check('als-aic', '(2467=9)r2567c4 - r4c56 = r4c9 - (9=6)r9c9');
    expect(explain(step).notation).toBe('(6=9)r2567c4 - (9)r4c56 = (9)r4c9 - (9=6)r9c9 => r9c4<>6');
  });

  it('takes the narrowest technique, and a wing its name', () => {
    expect(outcome('skyscraper', '(9)r2c7=r2c3-r5c3=r5c9')).toBe('skyscraper -9 r6c7');
    expect(outcome('w-wing', '(8=3)r7c5 - r9c5 = r9c9 - (3=8)r4c9')).toBe('w-wing -8 r7c9');
    expect(outcome('remote-pair', '(5=4)r2c7 - (4=5)r9c7 - (5=4)r8c8 - (4=5)r8c4')).toBe('remote-pair -5 r2c4');
    expect(explain(check('aic', '5r2c7 = (5-3)r2c1 = r2c4 - (3=5)r1c5').step).title).toBe('M-Wing (AIC)');
  });

  it('stays as written if it has a short cut, which it names', () => {
    const { step, remarks } = check('remote-pair', '(5)r8c4 = r9c5 - r9c7 = r2c7 - r3c8 = r3c6');
    expect([step.technique.id, remarks[1]]).toEqual([
      'x-chain',
      expect.stringMatching(/^A part of it does as much: Turbot/),
    ]);
  });

  it('is told through a held set, where no plain chain does as much', () => {
    const { step } = check('als-aic', '(6=9)r9c9 - r4c9 = r4c56 - (9=26)r2567c4 - (2|6=19)r39c4');
    expect(explain(step).explanation).toContain(
      '8. Then r3c4 and r9c4 hold both 1 and 9: r3c4 has only 1, 2, 6 and 9;',
    );
  });

  it('gives what its author missed', () => {
    const { remarks } = check('bidirectional-cycle', `${LOOP} - loop => -1 r279c6, -3 r45c5, -9 r2c9`);
    expect(remarks).toEqual(['Every link holds.', 'It also removes 3 from r7c6; 5 from r1c1.']);
  });

  it('closes a loop only if told to, or if its conclusions need it', () => {
    expect(outcome('bidirectional-cycle', LOOP)).toBe('xy-chain -1 r279c6');
    expect(check('bidirectional-cycle', LOOP).remarks[1]).toMatch(/^Its ends close a loop.*5 from r1c1/);
    expect(outcome('bidirectional-cycle', `${LOOP} - (1)r5c6`)).toBe(outcome('bidirectional-cycle', `${LOOP}-loop`));
    expect(outcome('bidirectional-cycle', `${LOOP} => -5 r1c1`)).toBe(outcome('bidirectional-cycle', `${LOOP}-loop`));
  });

  it('may draw a conclusion from a part of it', () => {
    const { step } = check('bidirectional-cycle', `${LOOP} - loop => -9 r1c4`);
    expect(explain(step).explanation).toContain('The same links show that r1c9 or r6c4 is 9. r1c4 sees both cells');
  });

  it('says when singles do not finish, and when it changes nothing', () => {
    expect(check('als-aic', `${ALS} stte`).remarks).toContain('Singles do not finish the puzzle after it.');
    expect(check('als-aic', '(6=9)r9c9 - r4c9 = r4c56').step).toBeUndefined();
  });

  it('may be a Kraken whose branches stop short of their victim', () => {
    expect(outcome('forcing-chain', KRAKEN.join('\n||\n'))).toBe('forcing-chain -4 r5c9');
    expect(explain(check('forcing-chain', KRAKEN.join('||')).step).words.closing[0].text).toBe(
      'One of the three cases is true, so r4c8 is 4 or r5c9 is 9. Either way r5c9 is not 4: if r4c8 is 4, r5c9 sees that 4; if r5c9 is 9, that cell is taken.',
    );
  });
});

describe('the forms that people post', () => {
  it.each([
    ['skyscraper', '(9): r2c7 = r2c3 - r5c3 = r5c9 ; [r6c7]<>9', 'skyscraper -9 r6c7'],
    ['skyscraper', '• Skyscraper r25c3: 9r2c7 = r2c3 - r5c3 = r5c9 =><>(9)r6c7 (at last)', 'skyscraper -9 r6c7'],
    ['skyscraper', '(9)r2c7 = r2c3 - r5c3 = r5c9\n-9 r6c7', 'skyscraper -9 r6c7'],
    ['als-aic', `${ALS.replace('(9=6)', 'ALS:(9=6)').replace('(9)r4c56', 'grp(#9)r4c56')}, r9c4<>6`, 'als-aic -6 r9c4'],
    ['remote-pair', '(4/5)r2c7 = r9c7 - r9c5 = r8c4', 'turbot-fish -5 r2c4'],
    ['remote-pair', '(5)r8c4 = r8c8 - r3c8\n= r2c7 => -5 r2c4, or\n= r3c6 => r2c4<>5.', 'skyscraper -5 r2c4'],
    ['remote-pair', '(5)r8c4 = r8c8 - r3c8 = r2c7 => -5 r2c4\n= r5c6', 'bad-link 4'],
    ['als-aic', 'r7c7 =5= r7c8 -5- ALS:r1c89 =3= r2c7', 'none'],
    ['als-aic', 'r7c7 =5= r7c8 -5- ALS:r1c89 =3= r3c7', 'bad-link 3'],
    ['remote-pair', '(5)r2c7 = r9c7 - r9c5 = r8c4 => -5r2c4 => 3r2c4', 'turbot-fish -5 r2c4, +3 r2c4'],
    ['remote-pair', '(4/5)r2c7 = r9c7 - r9c5 = r6c5', 'bad-link 3'],
    ['ahs-aic', '(6=2)r5c4 - r1c4 = (2-9)r2c6 = hp(49)r8c6,r6c6 => -6 r6c6', 'aic -6 r6c6'],
    ['ahs-aic', '(6=2)r5c4 - r1c4 = (2-9)r2c6 = (49-6)r68c6 = (6)r9c6 => -6 r8c4', 'grouped-aic -6 r6c6,r8c4'],
    ['ahs-aic', '(6)r9c6 = HP:(6-49)r68c6 = (9-2)r2c6 = r1c4 - (2=6)r5c4', 'grouped-aic -6 r6c6,r8c4'],
    ['ahs-aic', '(6=2)r5c4 - r1c4 = (2-9)r2c6 = hp(69)r68c6', 'bad-link 5'],
    ['ahs-aic', '(62)r51c4 = (2-9)r2c6 = (96)r68c6', 'bad-link 3'],
    ['ahs-aic', '(62)r51c4 = (2-9)r2c6 = (94)r86c6 => -6 r6c6', 'aic -6 r6c6'],
    ['forcing-chain', `Kraken cell r4c4\n${KRAKEN.join('\n')}`, 'forcing-chain -4 r5c9'],
    ['forcing-chain', `| ${KRAKEN.join('\n| ')}\n=> -4 r5c9`, 'forcing-chain -4 r5c9'],
    ['remote-pair', 'Remote Pair: 4/5 r2c7 -4- r9c7 -5- r9c5 -4- r8c4 => r2c4<>5', 'remote-pair -5 r2c4'],
    [
      'als-aic',
      'Grouped Discontinuous Nice Loop: 6 r9c4 -6- r9c9 -9- r4c9 =9= r4c56 -9- ALS:r2567c4 -6- r9c4 => r9c4<>6',
      'als-aic -6 r9c4',
    ],
    ['als-aic', '[r9c4]-6-[r9c9]-9-[r4c9]=9=[r4c5|r4c6]-9-[ALS:r2567c4]-6-[r9c4]', 'als-aic -6 r9c4'],
    ['als-aic', 'r9c4 -6- r9c9 -9- r4c9 =9= r4c5 -9- ALS:r2567c4 -6- r9c4', 'bad-link 3'],
    ['als-aic', 'r9c4 -6- r9c9 -9- r4c9 =4= r3c9 -4- r3c8', 'bad-link 3'],
    ['als-aic', 'r9c4 -6- r8c5 -9- r4c5 =9= r4c69 -9- r9c9', 'bad-link 2'],
    ['als-aic', `(6)r1c8 = (4)r4c8 - ALS:${ALS}`, 'bad-link 1'],
  ])('%s: %s', (id, text, expected) => {
    const refusal = refusalOf(positionOf(id), text);
    const said = () => (check(id, text).step ? outcome(id, text) : 'none');
    expect(refusal ? `${refusal.code} ${refusal.details.link ?? refusal.message}` : said()).toBe(expected);
  });

  it.each([
    [`After r1c1=4: ${ALS}`, "'after r1c1=4"],
    [`Stuck at r5c5.\n${ALS}`, 'they name r5c5'],
    [`(2)r1x9 = ${ALS}`, "'(2)r1x9"],
    [ALS.replace('(9)r4c56', 'XW(9)r4c56'), "'xw(9)r4c56"],
    [ALS.replace(' - (9=6)', ' ~ (9=6)'), "'~ (9=6)r2567c4' after"],
    [`${ALS}\n=> -6 r9c4, so r9c9 must be 6`, "'r9c9 must be 6' on line 2"],
    [`${ALS} => -6 r9c`, "'-6 r9c'"],
    ['(6=9*)r9c9 - r4c9 = r4c56 - (9*=2)r6c4', 'recall an earlier node'],
    ['r9c4 -6- r9c9 -9 r4c9 =9= r4c56', "'-9 r4c9"],
  ])('leaves %s unread, and says where', (text, place) => {
    const { code, message } = refusalOf(positionOf('als-aic'), text);
    expect([code, message]).toEqual(['bad-chain', expect.stringContaining(place)]);
  });
});

describe('a faulty chain', () => {
  it.each([
    ['(6=9)r9c9 - r4c9 = r4c5', 3, 'Link 3, (9)r4c9 = (9)r4c5, fails: row 4 has a third 9, in r4c6.'],
    ['(6=9)r4c9 - r4c5 = r4c6', 1, 'r4c9 has a third candidate, 4'],
    ['(6=9)r9c9 - r5c7 = r4c9', 2, 'r9c9 does not see r5c7'],
    ['(6=9)r9c9 - (4)r4c9 = r3c9', 2, '9 in r9c9 does not rule out 4 in r4c9'],
    ['(6=9)r9c9 - r3c9 = r4c9', 2, 'r3c9 has no candidate 9'],
    ['(6=9)r9c9 - r4c9 = (4)r4c8', 3, 'it changes both the digit and the cell'],
    ['(6=9)r9c9 - r4c9 = r4c56 - (9=6)r256c4', 5, 'have five digits (2, 4, 6, 7 and 9)'],
    ['(6=9)r9c9 - r4c9 = r4c56 - (9=6)r23567c4', 4, 'r4c5 does not see r3c4'],
    ['(6=9)r9c9 = r4c9 = r4c56', 2, 'it follows another strong link'],
    ['(6-9)r9c9 - r4c9 = r4c56', 1, 'a chain begins with a strong link'],
    ['(6=9)r9c9 - r4c9', 2, 'a chain ends with a strong link'],
    [`${ALS} - loop`, 6, 'r2c4 does not see r9c9'],
    ['(4=9)r1c1', 1, 'r1c1 is already filled, with 4'],
  ])('%s fails at link %i', (text, link, why) => {
    const { code, details, message } = refusalOf(positionOf('als-aic'), text);
    expect({ code, link: details.link }).toEqual({ code: 'bad-link', link });
    expect(message).toContain(why);
  });

  it.each([
    ['als-aic', `${ALS} => -2 r2c4`, 'bad-conclusion', 'does not show that r2c4 is not 2. It removes 6 from r9c4.'],
    ['als-aic', `${ALS} => +6 r9c9`, 'bad-conclusion', 'does not show that r9c9 is 6'],
    ['forcing-chain', KRAKEN.slice(1).join(' || '), 'bad-cases', 'r4c4 has a third candidate, 2'],
    ['als-aic', '(6=9)r9c9 - r4c9 =', 'bad-chain', "ends after '(6=9)r9c9 - r4c9 =': the chain needs a node"],
    ['als-aic', 'r9c9 = r4c9', 'bad-chain', 'needs a digit'],
    ['als-aic', 'r9c9 = r4c9 - (9=6)r2567c4 => -6 r9c4', 'bad-chain', 'needs a digit'],
    ['als-aic', `${ALS} => -6 r9c4. It also takes the 2 at R2 C4`, 'bad-chain', "'r2c4'"],
    ['remote-pair', '(54)r2c7 - (45)r9c7 - (54)r8c8 - (45)r8c4', 'bad-chain', 'shows no strong link'],
    ['als-aic', '(6=9)r0c9', 'bad-chain', 'is not on this grid'],
    ['als-aic', `A: ${ALS} => -6 r9c4\nB: ${ALS}`, 'bad-chain', 'several steps'],
    ['als-aic', 'r8c8=8 -> r2c2=8 [c2], r1c3<>8, r1c3=8 [r1] => r8c8<>8', 'bad-chain', 'this is a net'],
    ['als-aic', '(6=9)r9c9 - '.repeat(2000), 'bad-chain', 'at most 20,000 characters'],
    ['als-aic', `${'(6=9)r9c9 - '.repeat(100)}(6=9)r9c9`, 'bad-chain', 'at most 200 links'],
    ['als-aic', ' ', 'bad-chain', 'has no chain'],
    ['sk-loop', SK.replace('(26=38)', '(26=3)'), 'bad-link', 'Link 3, (26=3)r1c13, fails: it leaves out 8 in r1c1.'],
    ['sk-loop', SK.replace('(38=9)', '(389=9)'), 'bad-link', 'one side has 3 and 8 and the other 3, 8 and 9'],
    ['sk-loop', SK.replace('r2c7', 'r5c7'), 'bad-link', 'r1c8, r1c9 and r5c7 do not share a house'],
    ['sk-loop', SK.replaceAll('38', '358'), 'bad-conclusion', '15 digits for 14 open cells'],
  ])('is refused in words, case %#', (id, text, code, words) => {
    expect(refusalOf(positionOf(id), text)).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  it('is proved or refused, however it is mangled', () => {
    const board = positionOf('als-aic');
    const edit = fc.tuple(fc.nat(60), fc.nat(2), fc.constantFrom(...'123456789=-|()rc ,', '', '||', ' - loop'));
    const mangled = fc
      .array(edit, { minLength: 1, maxLength: 3 })
      .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), ALS));
    const holds = (text: string) => {
      const refusal = refusalOf(board, text);
      if (refusal) return refusal instanceof PuzzleError;
      const { step } = checkChain(positionAt(board), text);
      return !step || (!proofFault(board, step.finding, proofOf(step), true) && textFaults(step).length === 0);
    };
    fc.assert(fc.property(mangled, holds), { seed: 1, numRuns: 400 });
  });
});

describe('what a technique prints', () => {
  const printed = WORDED.flatMap((technique) =>
    readGoldenTexts(technique.id)
      .filter(({ text }) => /^[^\n]*\n(.*: )?\(/.test(text))
      .map((golden) => pinnedStep(technique, golden)),
  ).filter(isPrintedAsChain);

  it.each(printed.map((step) => [step.technique.id, step] as const))(
    'reads back, and not once broken: %s',
    (_, step) => {
      for (const read of readBack(step)) {
        expect(doesAsMuch(step, read)).toBe(true);
        expect(proofFault(read.board, read.finding, proofOf(read), true)).toBeUndefined();
        expect(textFaults(read)).toEqual([]);
      }
      for (const seed of [0, 1, 5])
        expect(styledCopies(step, seed).flatMap((copy) => styleFault(step, copy) ?? [])).toEqual([]);
      for (const { link, text } of brokenCopies(step))
        expect([text, refusalOf(step.board, text)?.details.link]).toEqual([text, link]);
    },
  );
});
