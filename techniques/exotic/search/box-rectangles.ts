import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';

/** Four boxes at the corners of a rectangle, in order round it: top left, top right, bottom right, bottom left. */
export const boxRectanglesOf = perLayout((layout): House[][] => {
  const boxAt = (row: House, column: House): House => layout.boxOf[row.set.and(column.set).first] as House;
  return layout.boxes.flatMap((first) =>
    layout.boxes.flatMap((third) => {
      const [top, left] = firstLines(layout, first);
      const [bottom, right] = firstLines(layout, third);
      if (top.index >= bottom.index || left.index >= right.index) return [];
      return [[first, boxAt(top, right), third, boxAt(bottom, left)]];
    }),
  );
});

function firstLines({ rowOf, columnOf }: Layout, box: House): [House, House] {
  return [rowOf[box.cells[0]], columnOf[box.cells[0]]];
}
