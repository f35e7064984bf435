import { workerData } from 'node:worker_threads';
import { load } from './load.js';

// The pool wraps a thread's data, and hands the caller's part over through its own module.
const { entry } = workerData ?? (await import('piscina')).workerData;

export default (await load(entry.name, entry.source)).work;
