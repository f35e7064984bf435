import { type ReactNode, useMemo, useState } from 'react';
import examples from '../../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../formats/puzzle-object.ts';
import type { Level } from '../../step/technique.ts';
import { useShell } from '../frame/shell.ts';
import { spread } from '../frame/text.ts';
import { PICKER_KEYS, Picker } from './picker.tsx';

/** Classic puzzles by level, and then one of each other kind. */
export function Examples(): ReactNode {
  const { theme, open } = useShell();
  const [selected, select] = useState(0);
  const { about, puzzle } = examples[selected];
  const grid = useMemo(() => fromPuzzleObject(puzzle), [puzzle]);
  const row = (index: number, width: number): string => {
    const { name, level } = examples[index];
    return spread(name, theme[level as Level](level.padEnd(8)), width);
  };
  return (
    <Picker
      bindings={PICKER_KEYS}
      actions={{ open: () => open({ screen: 'step', grid }), play: () => open({ screen: 'play', grid }) }}
      title="Examples"
      count={examples.length}
      {...{ selected, row }}
      onSelect={select}
      onChoose={() => open({ screen: 'step', grid })}
      preview={grid}
      caption={theme.muted(about)}
    />
  );
}
