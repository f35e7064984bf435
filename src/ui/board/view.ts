import type { Candidate, Effects } from '../../grid/candidate.ts';
import type { Digits } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Picture } from '../../step/picture.ts';
import type { Mark } from '../theme.ts';

/** All that a board shows, as plain data. */
export interface BoardView {
  /** It need not be legal: digits may clash. */
  readonly grid: Grid;
  readonly picture?: Picture;
  readonly effects?: Effects;
  /** The cell under the cursor. */
  readonly cursor?: number;
  /** The digit to highlight. */
  readonly digit?: number;
  /** The player's own pencil marks, shown in place of the grid's candidates. */
  readonly pencilMarks?: readonly Digits[];
  /** Shows only the candidates that are marked or highlighted. */
  readonly hideMarks?: boolean;
  /** The player's own colours and answers, drawn under the step. */
  readonly tags?: ReadonlyMap<Candidate, Mark>;
  /** Cells whose digit is wrong or repeated. */
  readonly clashes?: readonly number[];
}
