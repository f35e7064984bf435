import { type ReactNode, useEffect } from 'react';
import { useJob } from '../engine/use-job.ts';
import { Waiting } from '../frame/pages.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';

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
  const { replace, readOptions } = useShell();
  const isActive = useIsActive();
  const { result, failure } = useJob('readPicture', { bytes, name, options: readOptions });
  useEffect(() => {
    if (failure) onUnsound?.();
    if (!isActive || !result) return;
    if (result.screen !== 'step') replace(result);
    else replace(opens === 'play' ? { ...result, screen: 'play' } : { ...result, onUnsound });
  }, [isActive, result, failure, replace, opens, onUnsound]);
  return (
    <Waiting title={failure ? 'That picture could not be read' : name} failure={failure}>
      Reading the picture
    </Waiting>
  );
}
