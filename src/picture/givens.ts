// Givens differ from entries in hand, colour, ground or weight. The caller checks that they make a puzzle.
import type { Cell } from './cells.ts';
import { best, mean, range, total, widestGap } from './numbers.ts';
import { type Colour, colourDistance, MIDDLE, peakOf, TILE, within } from './tiles.ts';

/** Clear of the corner, where a cage's sum may be. */
const CORE = within(18);

interface Style {
  readonly at: number;
  readonly colour: Colour;
  readonly ground: Colour;
  /** The width of its strokes. */
  readonly weight: number;
}

function styleOf({ tile: { pixels, distances, ground } }: Cell, at: number): Style {
  const peak = peakOf(distances, CORE);
  const solid = CORE.filter((pixel) => distances[pixel] >= 0.85 * peak);
  const colour = range(3).map((channel) => mean(solid.map((pixel) => pixels[3 * pixel + channel])));
  // Area over outline, with the grain of the ground left out.
  const ink = (pixel: number): number => Math.min(0.6, Math.max(0, distances[pixel] / peak - 0.2));
  const slope = (pixel: number): number =>
    Math.hypot(ink(pixel + 1) - ink(pixel - 1), ink(pixel + TILE) - ink(pixel - TILE));
  return { at, colour, ground, weight: (4 * total(MIDDLE.map(ink))) / total(MIDDLE.map(slope)) };
}

function chroma(colour: Colour): number {
  return Math.max(...colour) - Math.min(...colour);
}

/** Groups whose members are linked by chains of likeness. */
function clusters(styles: readonly Style[], alike: (one: Style, other: Style) => boolean): Style[][] {
  const left = new Set(styles);
  const groups: Style[][] = [];
  for (const seed of left) {
    const group = [seed];
    left.delete(seed);
    for (const member of group)
      for (const other of left) if (alike(member, other) && left.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups;
}

/** Each way to pick out the cells that hold entries, likeliest first. */
export function guessEntries(cells: readonly Cell[], photographed: boolean, killer: boolean): Set<number>[] {
  const size = Math.sqrt(cells.length);
  const styles = cells.flatMap((cell, at) => (cell.digit ? [styleOf(cell, at)] : []));
  const byHand = [0.5, 0.9].map((least) => styles.filter(({ at }) => cells[at].handwritten > least));
  // One or two odd glyphs among print are not handwriting.
  const written =
    styles.filter(({ at }) => cells[at].handwritten > (photographed ? 0.93 : 0.98)).length >= (photographed ? 1 : 3);

  const stress = (group: readonly Style[]): number =>
    mean(group.map(({ colour, ground, weight }) => colourDistance(colour, ground) - chroma(colour) / 2 + 15 * weight));
  const apart = (groups: readonly Style[][]): Style[][] => {
    const large = groups.filter((group) => group.length >= size / 2);
    if (groups.length < 2 || large.length === 0) return [];
    const givens = best(large, stress);
    const others = groups.filter((group) => group !== givens);
    // A few givens may be highlighted.
    return [others.flat(), best(others, (group) => group.length)];
  };
  const hue = ({ colour }: Style): Colour => colour.map((channel) => channel - mean(colour));
  const byColour = clusters(styles, (one, other) =>
    photographed ? colourDistance(hue(one), hue(other)) < 14 : colourDistance(one.colour, other.colour) < 24,
  );
  // Weight is a weak sign, and a killer would not expose a wrong split: it needs no givens.
  const weights = styles.map(({ weight }) => weight).sort((one, other) => one - other);
  const cut = widestGap(weights);
  const twoWeights =
    cut > 0 && mean(weights.slice(cut)) > 1.2 * mean(weights.slice(0, cut)) && weights[cut] > 1.035 * weights[cut - 1];
  const byWeight = twoWeights ? [styles.filter(({ weight }) => weight < weights[cut])] : [];
  // Where givens are shaded, an entry has the ground of the empty cells.
  const empty = cells.filter(({ digit }) => !digit);
  const unshaded = styles.filter(({ ground }) => empty.some(({ tile }) => colourDistance(tile.ground, ground) < 6));
  const shaded = styles.filter((style) => !unshaded.includes(style));
  const byGround = shaded.length >= size / 2 ? [unshaded] : [];
  // A killer may have no givens at all, and then its digits are all in the player's colour.
  const coloured = killer && byColour.length === 1 && styles.every(({ colour }) => chroma(colour) > 50) ? [styles] : [];

  const shown = photographed ? [] : [...byGround, ...coloured];
  return [...(written ? byHand : []), ...apart(byColour), ...(written || killer ? [] : byWeight), ...shown]
    .filter((group) => group.length > 0)
    .map((group) => new Set(group.map(({ at }) => at)));
}
