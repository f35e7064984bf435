/** What the course asks of the worker thread. */
export const LEARN_JOBS = {};
