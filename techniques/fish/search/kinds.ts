import type { Reasoning } from '../../../src/step/technique.ts';
import { proveFish } from './basic.ts';
import { type Breed, type FinnedFish, fishFinder } from './finned.ts';
import { describeFish, sayThin } from './wording.ts';

type FishParts = Reasoning<FinnedFish, 'name' | 'family'>;

function kind(name: string, breed: Breed, size: number, accepts: (fish: FinnedFish) => boolean): FishParts {
  return {
    name,
    family: 'fish',
    find: fishFinder(breed, size, accepts),
    prove: proveFish,
    describe: (finding, board) => describeFish(name, finding, board),
  };
}

/** A basic fish with fins, whose every base line keeps two places without them. */
export function finnedFish(name: string, size: number): FishParts {
  return kind(name, 'basic', size, ({ fins, thin }) => fins.length > 0 && !thin);
}

export function sashimiFish(name: string, size: number): FishParts {
  return {
    ...kind(name, 'basic', size, ({ fins, thin }) => fins.length > 0 && thin !== undefined),
    describe: (finding, board) => describeFish(name, finding, board, sayThin(finding.pattern, board)),
  };
}

export function frankenFish(name: string, size: number): FishParts {
  return kind(name, 'franken', size, ({ fins }) => fins.length === 0);
}

export function finnedFrankenFish(name: string, size: number): FishParts {
  return kind(name, 'franken', size, ({ fins }) => fins.length > 0);
}
