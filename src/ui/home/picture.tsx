import type { ReactNode } from 'react';
import { useJob } from '../engine/use-job.ts';
import { Waiting } from '../frame/pages.tsx';
import { useGivingWay, useShell } from '../frame/shell.ts';
import type { Route } from '../routes.ts';

interface PictureProps {
  readonly bytes: Uint8Array;
  readonly name: string;
  /** What opens on a picture that is read with confidence. Any other opens in the editor. */
  readonly opens?: 'step' | 'play';
  /** Called if it holds no puzzle, or one without exactly one solution. */
  readonly onUnsound?: () => void;
}

/** Gives way to the puzzle once the picture has been read, which blocks a thread for a second or two. */
export function Picture({ bytes, name, opens = 'step', onUnsound }: PictureProps): ReactNode {
  const { readOptions: options } = useShell();
  const { result, failure } = useJob('readPicture', { bytes, name, options }, (job) => job.failure && onUnsound?.());
  const routeTo = (read: Route): Route =>
    read.screen !== 'step' ? read : opens === 'play' ? { ...read, screen: 'play' } : { ...read, onUnsound };
  useGivingWay(result && (() => routeTo(result)));
  return (
    <Waiting title={failure ? 'That picture could not be read' : name} failure={failure} doing="Reading the picture" />
  );
}
