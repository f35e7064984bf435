// Draws the real terminal UI as an SVG. With no arguments it makes the README's picture; `--help` lists the rest.
// It runs the bundle, so run `npm run compile` first.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { IBufferCell, Terminal } from '@xterm/headless';
import { program } from 'commander';
import examples from '../fixtures/examples.json' with { type: 'json' };
import { JUNCTIONS } from '../src/ui/board/lattice.ts';
import { TestTerminal } from '../test/support/terminal.ts';

const CELL = { width: 9, height: 18 };
const PADDING = 14;
const PAPERS = { dark: { paper: '#14161b', ink: '#e6e8ec' }, light: { paper: '#ffffff', ink: '#1c1e22' } };
/** Rounded and double: top left, top right, bottom left, bottom right. */
const CORNERS = ['╭╔', '╮╗', '╰╚', '╯╝'];
/** How far each line of a double one is from the middle. */
const DOUBLE = [-1.5, 1.5];

type Paper = (typeof PAPERS)['dark'];

function hex(colour: number, isRgb: boolean): string {
  const level = (index: number): number => (index === 0 ? 0 : 55 + 40 * index);
  const cube = [36, 6, 1].reduce((rgb, unit) => 256 * rgb + level(Math.floor((colour - 16) / unit) % 6), 0);
  const rgb = isRgb ? colour : colour >= 232 ? 0x010101 * (8 + 10 * (colour - 232)) : cube;
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

function coloursOf(cell: IBufferCell, defaults: Paper): Paper {
  const ink = cell.isFgDefault() ? defaults.ink : hex(cell.getFgColor(), cell.isFgRGB());
  const paper = cell.isBgDefault() ? defaults.paper : hex(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink: cell.isDim() ? `${ink}88` : ink, paper };
}

/** A line through the middle of a character. */
interface Stroke {
  readonly path: string;
  readonly weight: number;
  readonly isDashed?: boolean;
}

/** Lines are drawn as strokes, as terminals draw them: in a font they would not meet. */
function strokesOf(char: string, x: number, y: number): Stroke[] {
  const [across, down] = [CELL.width / 2, CELL.height / 2];
  const [middleX, middleY] = [x + across, y + down];
  const [level, upright] = [
    (by = 0): string => `M${x} ${middleY + by}h${CELL.width}`,
    (by = 0): string => `M${middleX + by} ${y}v${CELL.height}`,
  ];
  if ('╌╎'.includes(char)) return [{ weight: 1.4, path: char === '╌' ? level() : upright(), isDashed: true }];
  if ('═║'.includes(char)) return DOUBLE.map((by) => ({ weight: 1.2, path: char === '═' ? level(by) : upright(by) }));
  const corner = CORNERS.findIndex((chars) => chars.includes(char));
  if (corner >= 0) {
    const [right, below] = [corner & 1 ? -1 : 1, corner & 2 ? -1 : 1];
    const [endX, endY] = [middleX + right * across, middleY + below * down];
    if (char === CORNERS[corner][0])
      return [{ weight: 1.2, path: `M${endX} ${middleY}Q${middleX} ${middleY} ${middleX} ${endY}` }];
    return DOUBLE.map((by) => ({
      weight: 1.2,
      path: `M${endX} ${middleY + below * by}H${middleX + right * by}V${endY}`,
    }));
  }
  const weights = [...Math.max(0, JUNCTIONS.indexOf(char)).toString(3).padStart(4, '0')].map(Number);
  const arms = [`v${-down}`, `h${across}`, `v${down}`, `h${-across}`];
  return arms
    .map((arm, at) => ({ weight: weights[at], path: `M${middleX} ${middleY}${arm}` }))
    .filter(({ weight }) => weight > 0);
}

function toSvg({ buffer, cols, rows }: Terminal, defaults: Paper): string {
  const paths = new Map<string, string>();
  const draw = (style: string, path: string): unknown => paths.set(style, (paths.get(style) ?? '') + path);
  const texts: string[] = [];
  for (let row = 0; row < rows; row++) {
    const runs = new Map<string, { xs: number[]; text: string }>();
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row)?.getCell(column);
      if (!cell) continue;
      const [x, y, char] = [column * CELL.width, row * CELL.height, cell.getChars().trim()];
      const { ink, paper } = coloursOf(cell, defaults);
      const strokes = char ? strokesOf(char, x, y) : [];
      if (paper !== defaults.paper) draw(`fill="${paper}"`, `M${x} ${y}h${CELL.width}v${CELL.height}h${-CELL.width}z`);
      const isLine = strokes.length > 0;
      if (cell.isUnderline()) strokes.push({ weight: 1, path: `M${x} ${y + CELL.height - 1.5}h${CELL.width}` });
      if (cell.isStrikethrough()) strokes.push({ weight: 1, path: `M${x} ${y + CELL.height / 2}h${CELL.width}` });
      for (const { weight, path, isDashed } of strokes) {
        draw(
          `stroke="${ink}" stroke-width="${weight}" fill="none"${isDashed ? ' stroke-dasharray="5.5 3.5"' : ''}`,
          path,
        );
      }
      if (!char || isLine) continue;
      const face = (cell.isBold() ? ' font-weight="bold"' : '') + (cell.isItalic() ? ' font-style="italic"' : '');
      const style = `y="${y + 14}" fill="${ink}"${face}`;
      const { xs = [], text = '' } = runs.get(style) ?? {};
      runs.set(style, { xs: [...xs, x], text: text + char.replace(/[<>&]/, (sign) => `&#${sign.charCodeAt(0)};`) });
    }
    for (const [style, { xs, text }] of runs) texts.push(`<text x="${xs.join(' ')}" ${style}>${text}</text>`);
  }
  const [width, height] = [cols * CELL.width + 2 * PADDING, rows * CELL.height + 2 * PADDING];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="100%" height="100%" rx="10" fill="${defaults.paper}"/>`,
    `<g transform="translate(${PADDING} ${PADDING})" font-family="Menlo,Consolas,'DejaVu Sans Mono',monospace" font-size="15">`,
    // Fills sort before strokes, and so lie under them.
    ...[...paths].sort().map(([style, path]) => `<path ${style} d="${path}"/>`),
    ...texts,
    '</g></svg>\n',
  ].join('\n');
}

/** Waits until the screen has stood still, with no work under way. */
async function settled(terminal: TestTerminal): Promise<void> {
  // A game's clock never settles.
  const timeless = (text: string): string => text.replace(/\d+:\d\d/, '');
  for (let before = ''; timeless(before) !== timeless(terminal.text); await setTimeout(1000)) {
    before = await terminal.waitFor(/^(?![\s\S]*(?:ing…|solving))\s*Stepdoku/);
  }
}

const README_EXAMPLE = examples.find(({ name }) => name === 'XY-Chain') ?? examples[0];

program
  .argument('[puzzle]', 'as the command takes it; empty for the home screen', JSON.stringify(README_EXAMPLE.puzzle))
  .option('--keys <keys...>', 'keys to press, a group at a time; \\r is Enter', ['n', 'n', 'n'])
  .option('--size <size>', 'columns and rows', '134x41')
  .option('--light', 'on a light background')
  .option('--output <file>', 'the file to write', 'docs/screenshot.svg')
  .parse();
const { keys, size, light, output } = program.opts<{ keys: string[]; size: string; light?: true; output: string }>();
const [columns, rows] = size.split('x').map(Number);
const terminal = new TestTerminal(program.processedArgs.filter(Boolean), {
  columns,
  rows,
  env: { COLORTERM: 'truecolor', STEPDOKU_THEME: process.env.STEPDOKU_THEME ?? (light ? 'light' : 'dark') },
});
try {
  await settled(terminal);
  for (const group of keys) {
    terminal.type(group.replaceAll('\\r', '\r'));
    await settled(terminal);
  }
  writeFileSync(output, toSvg(terminal.emulator, PAPERS[light ? 'light' : 'dark']));
} finally {
  await terminal.kill();
}
