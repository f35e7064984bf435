import type { Board } from '../grid/board.ts';
import type { Layout } from '../grid/layout.ts';
import type { Log } from '../solver/solve.ts';
import { type ExplainedStep, explain } from '../step/explained.ts';
import { allLines, type Line, leadOf } from '../step/explanation.ts';
import { noteEffects } from '../step/notation.ts';
import { isSingleStep } from '../step/technique.ts';
import { frameShapes, groundShapes, numberShapes } from './frame.ts';
import { legendItems, SAMPLE_WIDTH } from './legend.ts';
import { hatchShapes, markShapes, stageShapes, washShapes } from './overlay.ts';
import { PAGE_SCRIPT } from './page-script.ts';
import { PAGE_STYLE } from './page-style.ts';
import { digitShapes } from './position.ts';
import { CELL } from './shapes.ts';
import { escaped, SVG_TEXT_STYLE, svgOf } from './svg.ts';

interface PageText {
  readonly title: string;
  /** The rating in a few words. */
  readonly rating: string;
  /** How the solve ended, in a sentence. */
  readonly ending: string;
}

/** One self-contained page that walks a solve. Without scripts, and in print, it shows every step in turn. */
export function htmlPage(log: Log, { title, rating, ending }: PageText): string {
  const { layout } = log.end;
  const steps = log.steps.map(explain);
  const last = log.status === 'solved' ? 'Solved' : 'Stopped';
  const sections = steps.map((step, index) =>
    section(index, log.steps[index].board, stepText(layout, step, index, steps.length), step),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body>
<svg class="defs" aria-hidden="true" ${SVG_TEXT_STYLE}><defs><g id="ground">${svgOf(groundShapes(layout))}</g><g id="frame">${svgOf([...frameShapes(layout, true), ...numberShapes(layout)])}</g></defs></svg>
<header><h1 title="${escaped(title)}">${escaped(title)}</h1><p>${escaped(rating)}</p>
<div class="controls"><button data-key="p">Previous hard step</button><button data-key="ArrowLeft">← Back</button><button data-key="ArrowRight">Forward →</button><button data-key="n">Next hard step</button></div></header>
<main>
${[...sections, section(steps.length, log.end, `<h2>${last}</h2><p>${escaped(ending)}</p>`)].join('\n')}
</main>
<nav aria-label="Steps">${logList(layout, steps)}<a href="#step-${steps.length + 1}"><b></b>${last}</a></nav>
<footer><kbd>←</kbd> <kbd>→</kbd> step · <kbd>n</kbd> <kbd>p</kbd> next and previous hard step · <kbd>↓</kbd> <kbd>↑</kbd> walk a chain link by link · <kbd>Home</kbd> <kbd>End</kbd> first and last</footer>
<script>${PAGE_SCRIPT}</script>
</body>
</html>
`;
}

function section(index: number, board: Board, text: string, step?: ExplainedStep): string {
  const kind = step && !isSingleStep(step) ? ' class="hard"' : '';
  const walk = step?.picture.walk
    ?.map(({ branch }, at) => `<li data-branch="${branch}">${lineText(step.words.lines[at])}</li>`)
    .join('');
  const stages = walk ? `<ul class="walk">${walk}</ul>` : '';
  return `<section id="step-${index + 1}"${kind}>${boardSvg(board, step)}<article>${text}${stages}</article></section>`;
}

function boardSvg(board: Board, step: ExplainedStep | undefined): string {
  const { layout } = board;
  const side = layout.size * CELL + 36;
  const layers = [
    '<use href="#ground"/>',
    svgOf(step ? washShapes(layout, step) : []),
    '<use href="#frame"/>',
    svgOf(step ? hatchShapes(board, step, true) : []),
    svgOf(digitShapes(board, true)),
    `<g class="whole">${svgOf(step ? markShapes(board, step, true) : [])}</g>`,
    svgOf(step ? stageShapes(board, step.picture) : []),
  ];
  const label = step ? `The board with ${step.title}` : 'The board at the end';
  return `<svg viewBox="-28 -26 ${side} ${side}" role="img" aria-label="${escaped(label)}" ${SVG_TEXT_STYLE}>${layers.join('')}</svg>`;
}

function lineText(line: Line): string {
  return escaped(leadOf({ ...line, depth: 0 }) + line.text);
}

function lineStyle({ number, bullet, depth }: Line): string {
  return (number || bullet ? ' class="line"' : '') + (depth ? ` style="margin-left:${1.5 * depth}em"` : '');
}

function stepText(layout: Layout, step: ExplainedStep, index: number, count: number): string {
  const rating = step.rating === undefined ? '' : ` · SE ${(step.rating / 10).toFixed(1)}`;
  const lines = allLines(step.words).map((line) => `<p${lineStyle(line)}>${lineText(line)}</p>`);
  return (
    `<p class="count">Step ${index + 1} of ${count} · ${step.level}${rating}</p><h2>${escaped(step.title)}</h2>` +
    `<p class="legend">${legend(layout, step)}</p><div class="words">${lines.join('')}<code>${escaped(step.notation)}</code></div>`
  );
}

function legend(layout: Layout, step: ExplainedStep): string {
  const box = `viewBox="${-SAMPLE_WIDTH / 2} -9 ${SAMPLE_WIDTH} 18" ${SVG_TEXT_STYLE}`;
  return legendItems(layout, step)
    .map(({ sample, label }) => `<span><svg ${box}>${svgOf(sample)}</svg>${escaped(label)}</span>`)
    .join('');
}

/** The log, with each run of singles folded into one line. */
function logList(layout: Layout, steps: readonly ExplainedStep[]): string {
  const link = (index: number): string => {
    const step = steps[index];
    return `<a href="#step-${index + 1}"><b>${index + 1}</b>${escaped(step.title)} <code>${escaped(noteEffects(layout, step))}</code></a>`;
  };
  const items: string[] = [];
  for (let index = 0; index < steps.length; ) {
    const run = [index++];
    while (index < steps.length && isSingleStep(steps[run[0]]) && isSingleStep(steps[index])) run.push(index++);
    const links = run.map(link).join('');
    items.push(
      run.length > 1
        ? `<details><summary><b>${run[0] + 1}</b>${run.length} singles</summary>${links}</details>`
        : links,
    );
  }
  return items.join('\n');
}
