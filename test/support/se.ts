import { rate } from '../../src/rating/rate.ts';

export const rateSe = (grid, options = {}) => rate(grid, [], { ...options, scales: ['se'] }).se;
