// Cuts the photographs into tiles for train.py, just as the reader does.
// Usage: npx tsx scripts/picture-model/cut-tiles.ts REFERENCE/pictures OUT
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, matOf } from '../../src/picture/decode.ts';
import { findLattices } from '../../src/picture/lattice.ts';
import { loadOpenCv, withMats } from '../../src/picture/opencv.ts';
import { cutTiles } from '../../src/picture/tiles.ts';

const [reference, out] = process.argv.slice(2);
mkdirSync(out, { recursive: true });
await loadOpenCv();
for (const folder of ['newspapers', 'handwritten']) {
  for (const file of readdirSync(join(reference, folder)).filter((name) => name.endsWith('.jpg'))) {
    const pixels = await decode(readFileSync(join(reference, folder, file)));
    withMats((keep) => {
      const image = keep(matOf(pixels));
      const [lattice] = findLattices(image);
      if (lattice?.size !== 9) return console.error(`No 9x9 grid in ${folder}/${file}`);
      const inks = cutTiles(image, lattice).map(({ ink }) => ink);
      writeFileSync(join(out, `${folder}-${file}.tiles`), Buffer.concat(inks));
    });
  }
}
