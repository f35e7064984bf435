import { Box, render } from 'ink';
import {
  type ComponentType,
  memo,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { ReadOptions } from '../formats/read.ts';
import type { Engine } from './engine/engine.ts';
import { edited, fieldLine, type Prompt } from './frame/prompt.ts';
import { type Focus, FocusContext, type Shell, ShellContext } from './frame/shell.ts';
import { fit } from './frame/text.ts';
import { canGoBack, type Navigation, type NavigationEvent, navigate, startAt } from './navigation.ts';
import { type Route, SCREENS } from './routes.ts';
import type { Key } from './terminal/keyboard.ts';
import type { Terminal } from './terminal/terminal.ts';
import { createTheme } from './theme.ts';

interface AppProps {
  readonly terminal: Terminal;
  readonly engine: Engine;
  readonly readOptions: ReadOptions;
  readonly route: Route;
  readonly quit: () => void;
}

/** Lines longer than this are hard to read, so a wider window gets margins. */
const WIDEST = 160;

const RoutedScreen = memo(({ route }: { readonly route: Route }): ReactNode => {
  const Component = SCREENS[route.screen] as ComponentType<object>;
  return <Component {...route} />;
});

/** Hands over one key at a time, each only once the screen has taken in the one before. */
function useKeys(terminal: Terminal, onKey: (key: Key) => void): void {
  const [, countKey] = useReducer((count: number) => count + 1, 0);
  // A passive effect would run after the painting, and a key meant for the new frame could reach the old one.
  useLayoutEffect(() => {
    const deliver = (): void => {
      const key = terminal.keys.shift();
      if (!key) return;
      stop();
      onKey(key);
      countKey();
    };
    const waiting = setImmediate(deliver);
    const stop = (): void => {
      clearImmediate(waiting);
      terminal.off('key', deliver);
    };
    terminal.on('key', deliver);
    return stop;
  });
}

function answer(prompt: Prompt, key: Key, dispatch: (event: NavigationEvent) => void): void {
  const { text = '', oneKey, onAnswer } = prompt;
  const isOver = oneKey || key.name === 'enter' || key.name === 'escape';
  dispatch({ type: 'prompt', prompt: isOver ? undefined : { ...prompt, text: edited(text, key) } });
  if (isOver && key.name !== 'escape') onAnswer(oneKey ? key.name : text);
}

function footerOf({ prompt, notice }: Navigation, { theme, body }: Shell): string | undefined {
  if (prompt) return fieldLine(theme, prompt.label, prompt.text ?? '', body.columns);
  return notice && fit(theme[notice.tone](notice.text), body.columns);
}

function App({ terminal, engine, readOptions, route, quit }: AppProps): ReactNode {
  const [navigation, dispatch] = useReducer(navigate, route, startAt);
  const onChange = useCallback(
    (listener: () => void) => {
      terminal.on('change', listener);
      return () => void terminal.off('change', listener);
    },
    [terminal],
  );
  const size = useSyncExternalStore(onChange, () => terminal.size);
  const appearance = useSyncExternalStore(onChange, () => terminal.appearance);

  const shell = useMemo(
    (): Shell => ({
      theme: createTheme(appearance),
      engine,
      readOptions,
      body: { columns: Math.min(size.columns - 2, WIDEST), rows: size.rows - 2 },
      open: (route) => dispatch({ type: 'open', route }),
      replace: (route) => dispatch({ type: 'replace', route }),
      back: () => dispatch({ type: 'back' }),
      quit,
      notify: (text, tone = 'warning') => dispatch({ type: 'notice', notice: { text, tone } }),
      ask: (prompt) => dispatch({ type: 'prompt', prompt }),
      copy: (text) => terminal.copy(text),
    }),
    [terminal, engine, readOptions, quit, size, appearance],
  );

  const onKey: Focus['onKey'] = useRef(undefined);
  useKeys(terminal, (key) => {
    dispatch({ type: 'notice', notice: undefined });
    if (navigation.prompt) answer(navigation.prompt, key, dispatch);
    else onKey.current?.(key);
  });

  const footer = footerOf(navigation, shell);
  const hasWayBack = canGoBack(navigation);
  const focus = useMemo(
    (): Focus => ({ terminal: size, footer, canGoBack: hasWayBack, onKey }),
    [size, footer, hasWayBack],
  );
  return (
    <ShellContext value={shell}>
      {/* Out of the flow, so that Ink's own frame is empty: a window full of blanks is a third of the cost of a key. */}
      <Box position="absolute" flexDirection="column">
        {navigation.stack.map((entry) => (
          <FocusContext key={entry.id} value={entry === navigation.stack.at(-1) ? focus : undefined}>
            <RoutedScreen route={entry.route} />
          </FocusContext>
        ))}
      </Box>
    </ShellContext>
  );
}

/** Runs the UI until the user quits. Rejects if a screen throws. */
export async function runApp(props: Omit<AppProps, 'quit'>): Promise<void> {
  const { terminal } = props;
  const quit = (): void => {
    terminal.painter.stop();
    app.unmount();
  };
  // In debug mode Ink writes after each layout and at once, which is the painter's cue.
  const stdout = terminal.painter as unknown as NodeJS.WriteStream;
  const app = render(<App {...props} quit={quit} />, { stdout, debug: true, patchConsole: false, exitOnCtrlC: false });
  // A fault in a key's handler or a timer ends the app as a fault in a screen does.
  const fail = (error: Error): void => app.unmount(error);
  process.on('uncaughtException', fail);
  await app.waitUntilExit().finally(() => process.off('uncaughtException', fail));
}
