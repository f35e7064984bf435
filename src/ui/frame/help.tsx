import type { ReactNode } from 'react';
import type { Theme } from '../theme.ts';
import { type Binding, keysShown } from './bindings.ts';
import { Reader } from './reader.tsx';
import { useShell } from './shell.ts';
import { fit, wrap } from './text.ts';

interface HelpProps {
  readonly bindings: readonly Binding[];
  readonly about?: readonly string[];
}

const TWO_COLUMNS_FROM = 12;

export function keyTable(theme: Theme, bindings: readonly Binding[], width: number): string[] {
  const keyWidth = Math.max(...bindings.map((binding) => keysShown(binding).length)) + 2;
  return bindings.flatMap((binding) =>
    wrap(binding.does ?? '', width - keyWidth).map(
      (line, at) => theme.accent((at === 0 ? keysShown(binding) : '').padEnd(keyWidth)) + line,
    ),
  );
}

function helpLines(theme: Theme, { bindings: all, about = [] }: HelpProps, width: number): string[] {
  const bindings = all.filter(({ does }) => does);
  const paragraphs = about.flatMap((paragraph) => ['', ...wrap(paragraph, width)]);
  if (bindings.length < TWO_COLUMNS_FROM) return [...keyTable(theme, bindings, width), ...paragraphs];
  const half = Math.ceil(bindings.length / 2);
  const column = width >> 1;
  const left = keyTable(theme, bindings.slice(0, half), column - 2);
  const right = keyTable(theme, bindings.slice(half), column);
  const length = Math.max(left.length, right.length);
  return [...Array.from({ length }, (_, y) => fit(left[y] ?? '', column) + (right[y] ?? '')), ...paragraphs];
}

export function Help(props: HelpProps): ReactNode {
  const { theme } = useShell();
  return <Reader title="Keys" closeKey="?" lines={(width) => helpLines(theme, props, width)} />;
}
