import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { layoutOf } from '../../grid/layout.ts';
import type { Topic } from '../../learn/outline.ts';
import type { Scene } from '../../learn/scene.ts';
import { Board } from '../board/board.tsx';
import { holds } from '../board/draw.ts';
import { fitsIn, formsOf, sizeOf } from '../board/form.ts';
import { useJob } from '../engine/use-job.ts';
import { useShell } from '../frame/shell.ts';
import type { Size } from '../frame/size.ts';

/** The first picture of a lesson. The last one stays until it comes. */
function useFirstPicture(id: string): Scene | undefined {
  const [input, setInput] = useState({ id });
  const [scene, setScene] = useState<Scene>();
  const { result, isRunning } = useJob('lesson', input);
  // A job that is cancelled loses its thread, so each is let finish however fast the selection moves.
  if (!isRunning && input.id !== id) setInput({ id });
  const latest = result?.scenes[0];
  if (!isRunning && latest !== scene) setScene(latest);
  return scene;
}

interface LessonPreviewProps {
  readonly topic: Topic;
  readonly room: Size;
  readonly onPick: () => void;
}

/** What a lesson is about, on a board. */
export function LessonPreview({ topic, room, onPick }: LessonPreviewProps): ReactNode {
  const { theme } = useShell();
  const scene = useFirstPicture(topic.id);
  if (!scene) return null;
  const layout = layoutOf(scene.grid.rules);
  const form = formsOf(layout).find((each) => fitsIn(sizeOf(layout, each), room) && holds(scene, each, theme));
  return <Box justifyContent="center">{form && <Board view={scene} form={form} onPick={onPick} />}</Box>;
}
