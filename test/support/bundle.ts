/** Runs once before the tests, so that those which start the command run today's bundle and start quickly. */
export default async function bundle() {
  await import('../../scripts/bundle.ts');
}
