import type { ReadOptions } from '../../types/puzzle.d.ts';
import { defaultBoxShape, type Rules } from '../grid/rules.ts';
import { type Cell, hasInk } from './cells.ts';
import { mean, quantile, range, sample } from './numbers.ts';
import { colourDistance, TILE } from './tiles.ts';
import { agreement, cellsOfPieces, colourWalls, join, lightWalls, lineWalls } from './walls.ts';

export interface Houses {
  readonly rules: Rules;
  /** The picture shows them so plainly that digits which break them are the person's slip. */
  readonly plain: boolean;
}

/** The boxes, regions and diagonals that the picture may show, likeliest first. */
export function readHouses(cells: readonly Cell[], { variant }: ReadOptions): Houses[] {
  const size = Math.sqrt(cells.length);
  const diagonals = variant === 'diagonal' ? 'both' : drawnDiagonals(cells, size);
  const latin: Rules = { size, boxes: false, ...(diagonals && { diagonals }) };
  const shape = defaultBoxShape(size);
  const boxes =
    shape &&
    cells.map((_, at) => shape.height * Math.floor(at / size / shape.height) + Math.floor((at % size) / shape.width));
  const measures = [lineWalls(cells), colourWalls(cells), lightWalls(cells)];
  const boxed = boxes ? Math.max(...measures.map((walls) => agreement(walls, boxes))) : 0;
  const jigsaws = measures.flatMap((walls) => {
    const regions = join(walls, (joined) => joined.length <= size);
    const pieces = cellsOfPieces(regions);
    const fit = agreement(walls, regions);
    const found = pieces.length === size && fit > Math.max(0.85, boxed) && String(regions) !== String(boxes);
    return found ? [{ rules: { ...latin, boxes: true, regions }, plain: fit > 0.97 }] : [];
  });
  if (jigsaws.length > 0 && jigsaws[0].plain) return jigsaws;
  if (variant === 'latin') return [...jigsaws, { rules: latin, plain: true }];
  const lines = measures[0].map(({ strength }) => strength);
  const alike = boxed < 0.7 && quantile(lines, 0.85) < 1.3 * quantile(lines, 0.15);
  const others = [
    ...(boxes ? [{ rules: { ...latin, boxes: true }, plain: boxed > 0.92 }] : []),
    ...(alike || !boxes ? [{ rules: latin, plain: alike && !boxes }] : []),
  ];
  return [...jigsaws, ...others];
}

/** By a line along them, or by a shade that their cells alone have. */
function drawnDiagonals(cells: readonly Cell[], size: number): Rules['diagonals'] {
  const ways = [range(size).map((at) => cells[at * (size + 1)]), range(size).map((at) => cells[(at + 1) * (size - 1)])];
  const rest = cells.filter((cell) => !ways.flat().includes(cell));
  const [main, anti] = ways.map((along, way) => {
    const corner = range(9).map((at) => (way ? 50 : 11) * TILE + 9 + at);
    const crossed = along.filter(({ tile }) => hasInk(tile, corner, 30));
    const lined =
      crossed.length > size / 2 && mean(sample(crossed, 3).map((cell) => cell.smallPrint().diagonals[way])) > 0.5;
    const shade = range(3).map((channel) => quantile(along.map(({ tile }) => tile.ground[channel])));
    const shaded = (some: readonly Cell[]): number =>
      mean(some.map(({ tile }) => +(colourDistance(tile.ground, shade) < 5)));
    return lined || (shaded(along) > 0.75 && shaded(rest) < 0.08);
  });
  return main && anti ? 'both' : main ? 'main' : anti ? 'anti' : undefined;
}
