import { type ReactNode, useState } from 'react';
import { type Actions, type Binding, bind } from '../frame/keys.ts';
import { clamp } from '../frame/text.ts';
import { BoardScreen, type BoardScreenProps } from './board-screen.tsx';
import { FILTER_KEY, type Filtering, useFilter } from './tools.ts';

interface PagerProps extends Omit<BoardScreenProps<string>, 'bindings' | 'actions'> {
  /** What a page is called: a step, a link. */
  readonly noun: string;
  readonly at: number;
  readonly last: number;
  readonly onGo: (page: number) => void;
  /** The screen's own keys. They come before the pager's, and so may take one over. */
  readonly bindings?: readonly Binding[];
  readonly actions?: Actions;
  /** For a screen that sets the filter too. */
  readonly filtering?: Filtering;
}

export function pagerKeys(noun: string): Binding[] {
  const turn = (action: string, keys: string[], does: string): Binding => ({ action, means: 'move', keys, does });
  return [
    { ...turn('forward', ['right', 'down', 'l', 'j'], `Next ${noun}`), hint: ['←→', noun] },
    turn('backward', ['left', 'up', 'h', 'k'], `Previous ${noun}`),
    bind('onward'),
    bind('first', 'To the start'),
    bind('last', 'To the end'),
    bind('digit', 'Highlight a digit, or none'),
    { ...FILTER_KEY, hint: undefined },
    bind('marks', 'Hide or show pencil marks'),
  ];
}

/** Boards to go through one at a time: the steps of a log, the links of a chain, the pages of a lesson. */
export function Pager(props: PagerProps): ReactNode {
  const { noun, at, last, onGo, bindings = [], actions, filtering, view, ...screen } = props;
  const own = useFilter(view.grid.rules.size);
  const { filter, toggle, choose } = filtering ?? own;
  const [isFlipped, setFlipped] = useState(false);
  const [forward, backward, ...rest] = pagerKeys(noun).filter(
    ({ action }) => !bindings.some((each) => each.action === action),
  );
  const to = (page: number): false | (() => void) => last > 0 && (() => onGo(clamp(page, 0, last)));
  return (
    <BoardScreen
      {...screen}
      bindings={[forward, backward, ...bindings, ...rest]}
      actions={{
        forward: to(at + 1),
        onward: to(at + 1),
        backward: to(at - 1),
        first: to(0),
        last: to(last),
        digit: !screen.isBare && ((key) => toggle(Number(key))),
        filter: !screen.isBare && choose,
        marks: !screen.isBare && (() => setFlipped(!isFlipped)),
        ...actions,
      }}
      view={{ ...view, filter, hideMarks: isFlipped !== Boolean(view.hideMarks) }}
    />
  );
}
