import { CATALOGUE, DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { type Reference, tally } from '../check.ts';

export default function* catalogue(reference: Reference) {
  const rows = reference.table('techniques.tsv');
  const listed = (id: string) => rows.some((row) => row.id === id);
  const order = DEFAULT_PIPELINE.map(({ id }) => id).filter(listed);
  const faults = rows.flatMap((row) => {
    const at = CATALOGUE.findIndex(({ id }) => id === row.id);
    if (at < 0) return [`${row.id} is missing`];
    const { name, family, level, score, optional } = CATALOGUE[at];
    const before = optional ? CATALOGUE.slice(at).find((other) => !other.optional && listed(other.id))?.id : '';
    const place = optional || order.indexOf(row.id) === rows.filter((other) => other.default === 'on').indexOf(row);
    const ours = [name, family, level, score, optional ? 'off' : 'on', before, place].join();
    const theirs = [row.name, row.family, row.level, row.score, row.default, row.before, true].join();
    return ours === theirs ? [] : [`${row.id}: ${ours} where ${theirs} is listed`];
  });
  yield tally('catalogue: ids, names, scores and order', rows.length, faults);
}
