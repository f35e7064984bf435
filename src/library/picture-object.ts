import type { Candidate } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import type { Link, Picture, Role } from '../step/picture.ts';
import { type CellDigit, toCellDigit } from '../step/proof/truth-object.ts';

/** A link between two nodes, each a candidate or a group. Strong: at least one is true. Weak: at most one is. */
export interface LinkObject {
  from: CellDigit[];
  to: CellDigit[];
  strong: boolean;
}

/** A step as something to draw. Its placements and eliminations go on top. */
export interface PictureObject {
  /** The things that play each role. Where parts overlap, the later one shows. */
  parts: {
    role: Role;
    label: string;
    letter?: string;
    sentence?: string;
    cells?: string[];
    houses?: string[];
    candidates?: CellDigit[];
  }[];
  links: LinkObject[];
  /** Cross-hatching: each filled cell with the empty cells that it keeps its digit out of. */
  hatching?: { from: string; cells: string[] }[];
  /** A chain or net a line at a time. Each stage adds to the earlier ones of its branch. */
  walk?: { branch: number; text: string; on: CellDigit[]; off: CellDigit[]; links: LinkObject[] }[];
}

export function toPictureObject(layout: Layout, { parts, links = [], hatching, walk }: Picture): PictureObject {
  const nameOf = (cell: number): string => layout.nameOf[cell];
  const named = (items: readonly Candidate[]): CellDigit[] => items.map((item) => toCellDigit(layout, item));
  const linkObject = ({ from, to, strong }: Link): LinkObject => ({ from: named(from), to: named(to), strong });
  return {
    parts: parts.map(({ role, label, letter, sentence, cells, houses, candidates }) => ({
      role,
      label,
      ...(letter && { letter }),
      ...(sentence && { sentence }),
      ...(cells && { cells: cells.map(nameOf) }),
      ...(houses && { houses: houses.map((index) => layout.houses[index].id) }),
      ...(candidates && { candidates: named(candidates) }),
    })),
    links: links.map(linkObject),
    ...(hatching && {
      hatching: hatching.map(({ from, cells }) => ({ from: nameOf(from), cells: cells.map(nameOf) })),
    }),
    ...(walk && {
      walk: walk.map((stage) => ({
        branch: stage.branch,
        text: stage.text,
        on: named(stage.on),
        off: named(stage.off),
        links: stage.links.map(linkObject),
      })),
    }),
  };
}
