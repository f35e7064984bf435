import type { Link as LinkObject, Picture as PictureObject } from '../../types/step.d.ts';
import type { Board } from '../grid/board.ts';
import { type Candidate, cellOf } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import type { Link, Picture } from '../step/picture.ts';
import { scopeOf, type Truth } from '../step/proof/truth.ts';
import { type CellDigit, readCandidates, readCell, readGroup, toCellDigit } from '../step/proof/truth-object.ts';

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

/** The way back, for a still picture: the walk is left out. */
export function fromPictureObject(layout: Layout, { parts, links, hatching }: PictureObject): Picture {
  const cell = (name: string): number => readCell(layout, name);
  return {
    parts: parts.map(({ cells, houses, candidates, ...part }) => ({
      ...part,
      cells: cells?.map(cell),
      houses: houses?.map((id) => readGroup(layout.houses, id).index),
      candidates: candidates && readCandidates(layout, candidates),
    })),
    links: links.map(({ from, to, strong }) => ({
      from: readCandidates(layout, from),
      to: readCandidates(layout, to),
      strong,
    })),
    hatching: hatching?.map(({ from, cells }) => ({ from: cell(from), cells: cells.map(cell) })),
  };
}

/** For a step that has no picture of its own: the houses and cells of its proof, and the candidates in them. */
export function proofPicture(board: Board, proof: readonly Truth[]): Picture {
  const scope = proof.flatMap((truth) => scopeOf(board.layout, truth));
  const candidates = scope.filter((item) => board.hasCandidate(item));
  const houses = proof.flatMap((truth) => (truth.kind === 'house' ? [truth.house.index] : []));
  return { parts: [{ role: 'pattern', label: 'pattern', houses, cells: candidates.map(cellOf), candidates }] };
}
