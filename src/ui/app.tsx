import chalk from 'chalk';
import { render, useApp } from 'ink';
import {
  type ComponentType,
  memo,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { ReadOptions } from '../formats/read.ts';
import { grouped } from '../step/wording.ts';
import type { Engine } from './engine/engine.ts';
import { hitAt, type MouseTargets } from './frame/mouse.tsx';
import { edited, type Question, yesOrNo } from './frame/prompt.tsx';
import { type Focus, FocusContext, type Notice, type Shell, ShellContext } from './frame/shell.ts';
import { clamp, SMALLEST } from './frame/text.ts';
import { canGoBack, navigate, startAt } from './navigation.ts';
import { type Route, SCREENS } from './routes.ts';
import { type StartingChoices, useSettings } from './settings/choices.ts';
import { appearanceOf } from './terminal/appearance.ts';
import { type Input, type Key, LONGEST_PASTE } from './terminal/input.ts';
import type { Terminal } from './terminal/terminal.ts';
import { createTheme } from './theme.ts';

interface AppProps {
  readonly terminal: Terminal;
  readonly engine: Engine;
  readonly readOptions: ReadOptions;
  readonly route: Route;
  readonly start: StartingChoices;
}

/** Lines longer than this are hard to read, so a wider window gets margins. */
const WIDEST = 160;
const LONG_PASTE = `That paste is over ${grouped(LONGEST_PASTE)} characters. Open it as a file instead.`;

const RoutedScreen = memo(({ route }: { readonly route: Route }): ReactNode => {
  const Component = SCREENS[route.screen] as ComponentType<object>;
  return <Component {...route} />;
});

/** Hands over one key or click at a time, each only once the screen has taken in the one before. */
function useInputQueue(terminal: Terminal, onInput: (input: Input) => void): void {
  const [, countInput] = useReducer((count: number) => count + 1, 0);
  // A passive effect would run after the frame is out, and a key meant for the new frame could reach the old one.
  useLayoutEffect(() => {
    const deliver = (): void => {
      const input = terminal.waiting.shift();
      if (!input) return;
      stop();
      onInput(input);
      countInput();
    };
    const waiting = setImmediate(deliver);
    const stop = (): void => {
      clearImmediate(waiting);
      terminal.off('input', deliver);
    };
    terminal.on('input', deliver);
    return stop;
  });
}

function answer(question: Question, key: Key, ask: (next: Question | undefined) => void): void {
  const { text = '', answers, onAnswer } = question;
  const isOver = answers || key.name === 'enter' || key.name === 'escape';
  ask(isOver ? undefined : { ...question, text: edited(text, key) });
  if (isOver && key.name !== 'escape') onAnswer(answers ? key.name : text);
}

function App({ terminal, engine, readOptions, route, start }: AppProps): ReactNode {
  const { exit } = useApp();
  const [navigation, dispatch] = useReducer(navigate, undefined, () => {
    const { fault } = start.config;
    if (!fault) return startAt(route);
    const text = `${fault} The defaults hold until it is mended.`;
    return navigate(startAt(route), { type: 'open', route: { screen: 'message', title: 'Settings', text } });
  });
  const { stack } = navigation;
  const [question, ask] = useState<Question>();
  const [notice, setNotice] = useState<Notice>();
  const onChange = useCallback(
    (listener: () => void) => {
      terminal.on('change', listener);
      return () => void terminal.off('change', listener);
    },
    [terminal],
  );
  const size = useSyncExternalStore(onChange, () => terminal.size);
  const background = useSyncExternalStore(onChange, () => terminal.background);
  const [mouseTargets] = useState<MouseTargets>(() => new Map());
  const notify = useCallback<Shell['notify']>((text, tone = 'warning') => setNotice({ text, tone }), []);
  const choices = useSettings(start, notify);
  const { settings } = choices.config;
  useLayoutEffect(() => terminal.setMouse(settings.mouse ?? true), [terminal, settings.mouse]);
  useLayoutEffect(() => terminal.stdout.setAscii(settings.ascii ?? false), [terminal, settings.ascii]);
  useLayoutEffect(() => engine.follow(settings.techniques, choices.path), [engine, settings.techniques, choices.path]);

  const [quitQuestions] = useState<string[]>([]);
  const askedToQuit = useRef<Question>(undefined);
  const quit = useCallback(() => {
    if (quitQuestions.length === 0) return exit();
    askedToQuit.current = yesOrNo(quitQuestions[0], () => exit());
    ask(askedToQuit.current);
  }, [quitQuestions, exit]);
  // Ctrl-C asks too, also in place of another question. A second one always quits.
  useLayoutEffect(() => {
    if (quitQuestions.length > 0 && !(question && question === askedToQuit.current)) terminal.on('interrupt', quit);
    return () => void terminal.off('interrupt', quit);
  });
  const shell = useMemo(
    (): Shell => ({
      theme: createTheme(appearanceOf(process.env, choices.config.settings, background)),
      engine,
      readOptions,
      choices,
      // In a smaller window no screen is shown, but each is still laid out.
      body: {
        columns: clamp(size.columns, SMALLEST.columns, WIDEST + 2) - 2,
        rows: Math.max(size.rows, SMALLEST.rows) - 2,
      },
      mouseTargets,
      open: (route) => dispatch({ type: 'open', route }),
      replace: (route) => dispatch({ type: 'replace', route }),
      back: () => dispatch({ type: 'back' }),
      quit,
      quitQuestions,
      notify,
      ask,
      copy: (text) => terminal.copy(text),
      press: (name) => terminal.press(name),
    }),
    [terminal, engine, readOptions, size, background, mouseTargets, choices, notify, quit, quitQuestions],
  );

  const onKey: Focus['onKey'] = useRef(undefined);
  const onMouse = (input: Extract<Input, { kind: 'click' | 'wheel' }>): void => {
    // While a question is open, only its answers take the mouse.
    if (question && (input.kind === 'wheel' || input.at.y < size.rows - 1)) return;
    const hit = hitAt(mouseTargets, terminal.stdout.frame, input.at);
    if (input.kind === 'click') {
      const { button, adds } = input;
      hit?.[adds === 'drag' ? 'onDrag' : 'onClick']?.({ ...hit.at, button, adds });
    } else if (hit?.onWheel) hit.onWheel(input.turns);
    else if (input.turns !== 0) onKey.current?.({ name: input.turns > 0 ? 'down' : 'up' });
  };
  useInputQueue(terminal, (input) => {
    setNotice(undefined);
    if (input.kind === 'longPaste') {
      ask(undefined);
      shell.notify(LONG_PASTE, 'bad');
    } else if (input.kind === 'key' && question) answer(question, input.key, ask);
    else if (input.kind === 'key') {
      onKey.current?.(input.key);
      if (terminal.stdin.listenerCount('readable') > 0) terminal.stdin.write(input.sequence);
    } else if (input.kind !== 'report') onMouse(input);
  });

  const hasWayBack = canGoBack(navigation);
  const focus = useMemo(
    (): Focus => ({ terminal: size, question, notice, canGoBack: hasWayBack, onKey }),
    [size, question, notice, hasWayBack],
  );
  return (
    <ShellContext value={shell}>
      {stack.map((entry) => (
        <FocusContext key={entry.id} value={entry === stack.at(-1) ? focus : undefined}>
          <RoutedScreen route={entry.route} />
        </FocusContext>
      ))}
    </ShellContext>
  );
}

/** Runs the UI until the user quits. Rejects if a screen throws. */
export async function runApp(props: AppProps): Promise<void> {
  // Ink styles its Text through chalk. Whether there is colour is up to the theme, and bold is wanted even without.
  chalk.level = 3;
  const app = render(<App {...props} />, {
    stdout: props.terminal.stdout as unknown as NodeJS.WriteStream,
    stdin: props.terminal.stdin as unknown as NodeJS.ReadStream,
    // In this mode Ink writes each frame whole and at once, and leaves the replacing of the last one to the stream.
    debug: true,
    exitOnCtrlC: false,
  });
  // A fault in a key's handler or a timer ends the app as a fault in a screen does.
  const fail = (error: Error): void => app.unmount(error);
  process.on('uncaughtException', fail);
  await app.waitUntilExit().finally(() => process.off('uncaughtException', fail));
}
