import { existsSync } from 'node:fs';
import type { ReadOptions } from '../formats/read.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Path } from '../solver/paths/names.ts';
import type { PipelineSpec } from '../system/pipeline-spec.ts';
import { type Config, usualSettingsFile } from '../system/settings.ts';
import type { Source } from '../system/source.ts';
import { Engine } from './engine/engine.ts';
import { routeToSource } from './home/opening.ts';
import type { Route } from './routes.ts';
import { Terminal } from './terminal/terminal.ts';

interface LaunchRequest {
  readonly screen: 'step' | 'play' | 'learn';
  /** With none, the stepper starts at the home screen, and play offers a saved or a new game. */
  readonly source?: Source;
  readonly lesson?: string;
  readonly readOptions: ReadOptions;
  readonly pipeline: PipelineSpec;
  readonly path?: Path;
  /** In place of the settings in the config folder. */
  readonly config?: Config;
}

/** A puzzle that takes longer than this to check is checked on a screen that shows progress and can be left. */
const QUICK_CHECK = { seconds: 0.2 };

async function routeToGame(source: Source | undefined): Promise<Route> {
  if (!source) return { screen: 'games' };
  const route = await routeToSource(source);
  if (route.screen === 'collection' || route.screen === 'picture') return { ...route, opens: 'play' };
  if (route.screen !== 'step') return route;
  const { grid, label, warning } = route;
  const { startGame } = await import('../learn/game/game.ts');
  try {
    return { screen: 'game', game: startGame(grid, label, QUICK_CHECK), warning };
  } catch (error) {
    if (error instanceof PuzzleError && error.code === 'limit') return { screen: 'play', grid, label, warning };
    throw (await import('../learn/game/refusal.ts')).withAdvice(error, grid);
  }
}

async function firstRoute({ screen, source, lesson }: LaunchRequest): Promise<Route> {
  if (screen === 'learn') return lesson ? { screen: 'lesson', id: lesson } : { screen: 'course' };
  if (screen === 'play') return routeToGame(source);
  if (!source) return { screen: 'home' };
  const route = await routeToSource(source);
  // The command ends as `solve` would have for its puzzle, whatever else is opened meanwhile.
  const onUnsound = (): void => {
    process.exitCode = 1;
  };
  if (route.screen === 'editor') onUnsound();
  return route.screen === 'step' || route.screen === 'picture' ? { ...route, onUnsound } : route;
}

async function usualConfig(): Promise<Config> {
  const file = usualSettingsFile();
  return existsSync(file) ? (await import('../system/settings-file.ts')).readConfig(file) : { file, settings: {} };
}

/** Runs the terminal UI until the user quits. Throws a PuzzleError, with the screen untouched, for unreadable input. */
export async function launch(request: LaunchRequest): Promise<void> {
  const route = await firstRoute(request);
  const { pipeline, path, readOptions, config = await usualConfig() } = request;
  // React and Ink read these as they load: React would draw slowly, and Ink would look for its developer tools.
  // So nothing that this file imports may load them.
  Object.assign(process.env, { NODE_ENV: 'production', DEV: 'false' });
  const terminal = new Terminal();
  const engine = new Engine(pipeline);
  try {
    // The home screen has no job waiting, so its thread need not compete with the loading of the screens.
    if (route.screen !== 'home') engine.warmUp();
    const { runApp } = await import('./app.tsx');
    engine.warmUp();
    await runApp({ terminal, engine, readOptions, route, start: { config, pipeline, path } });
  } finally {
    terminal.close();
    engine.close();
  }
}
