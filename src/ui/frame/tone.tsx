import { Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import type { Style, Theme } from '../theme.ts';
import { useShell } from './shell.ts';

/** A colour of the theme as Ink names it. */
export function inkColour(colour: Style['colour']): string | undefined {
  return typeof colour === 'number' ? `ansi256(${colour})` : colour;
}

interface ToneProps extends TextProps {
  readonly tone: keyof Theme['styles'];
}

/** A Text in one of the theme's styles. */
export function Tone({ tone, ...text }: ToneProps): ReactNode {
  const { colour, background, dim, ...emphasis } = useShell().theme.styles[tone];
  return (
    <Text color={inkColour(colour)} backgroundColor={inkColour(background)} dimColor={dim} {...emphasis} {...text} />
  );
}
