// A search can take seconds, so it runs here and the page stays alive. Grids and steps are plain data.
import { applyStep, generate, hint, solve, techniques } from 'stepdoku';

const JOBS = {
  puzzle: ({ level, seed }) => ({ grid: generate({ level, seed, symmetry: 'rotational' }) }),

  hint({ grid }) {
    const [step] = hint(grid).steps;
    return { grid, step, technique: techniques().find(({ id }) => id === step?.technique) };
  },

  singles: ({ grid }) => ({ grid: solve(grid, { techniques: ['singles'] }).steps.reduce(applyStep, grid) }),
};

self.onmessage = ({ data }) => self.postMessage(JOBS[data.job](data));
