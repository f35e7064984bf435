import { applyStep, toSvg } from 'stepdoku';

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
const element = (id) => document.getElementById(id);

/** The position, and any hint that is drawn on it. */
let shown;

function ask(job, more) {
  element('controls').disabled = true;
  worker.postMessage({ job, grid: shown?.grid, ...more });
}

function show({ grid, step, technique }) {
  shown = { grid, step };
  const left = grid.candidates.filter(Boolean).length;
  element('board').innerHTML = toSvg(grid, step && { ...step, title: '' });
  element('title').textContent = step?.title ?? (left > 0 ? `${left} to go` : 'Solved');
  element('explanation').textContent = step?.explanation ?? '';
  element('lesson').hidden = !technique;
  element('name').textContent = technique?.name;
  for (const part of ['idea', 'why', 'spot', 'mistake']) element(part).textContent = technique?.lesson[part];
  element('apply').disabled = !step;
  element('controls').disabled = false;
}

worker.onmessage = ({ data }) => show(data);
worker.onerror = ({ message }) => {
  element('explanation').textContent = message;
  element('controls').disabled = false;
};

element('new').onclick = () => ask('puzzle', { level: element('level').value });
element('hint').onclick = () => ask('hint');
element('apply').onclick = () => show({ grid: applyStep(shown.grid, shown.step) });
element('singles').onclick = () => ask('singles');

// An address that ends in ?seed=7 always opens on the same puzzle.
const seed = new URLSearchParams(location.search).get('seed');
ask('puzzle', { level: element('level').value, seed: seed ? Number(seed) : undefined });
