import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { asInCatalogue, isCalled, settingsFor, type TechniqueCard } from '../engine/technique-card.ts';
import { useJob } from '../engine/use-job.ts';
import { Busy, Tone } from '../frame/inline.tsx';
import { type Binding, nextAfter } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions } from '../frame/list.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { yesOrNo } from '../frame/prompt.tsx';
import { Prose } from '../frame/prose.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { fit } from '../frame/text.ts';
import { optionsOf } from './choices.ts';

export const SETTINGS_KEYS = [
  { action: 'change', keys: ['enter', 'space', 'right'], does: 'Change it', hint: ['Enter', 'change'] },
  { action: 'changeBack', keys: ['left'], does: 'Change it the other way' },
  { action: 'earlier', keys: ['K', '['], does: 'Try this technique earlier', hint: ['K', 'earlier'] },
  { action: 'later', keys: ['J', ']'], does: 'Try it later', hint: ['J', 'later'] },
  { action: 'find', keys: ['/'], does: 'Find a technique', hint: ['/', 'find'] },
  { action: 'reset', keys: ['R'], does: 'Put the techniques back as they came' },
  { action: 'close', keys: [','], does: 'Close the settings' },
] as const satisfies readonly Binding[];

const WIDEST = 100;
const LIST_WIDTH = 46;
const NAME_WIDTH = 28;
const ORDER = 'The standard path tries the techniques in this order. The other paths weigh all that are on.';
const FIXED = 'The command line has named the techniques for now, so this list holds from the next start.';

/** The path, the look, the mouse and the techniques. Each change takes effect at once, and is saved. */
export function SettingsScreen(): ReactNode {
  const { theme, body, choices, ask, notify, back } = useShell();
  const { config, change, hasFixedTechniques } = choices;
  const [opened] = useState(config.settings.techniques ?? {});
  const catalogue = useJob('catalogue', opened);
  const [edited, setEdited] = useState<readonly TechniqueCard[]>();
  const [selected, select] = useState(0);
  const options = optionsOf(choices);
  const cards = edited ?? catalogue.result ?? [];
  const count = options.length + cards.length;
  const at = selected - options.length;
  const card: TechniqueCard | undefined = cards[at];

  const edit = (list: readonly TechniqueCard[]): void => {
    setEdited(list);
    change({ techniques: settingsFor(list) });
  };
  const turn = (index: number, by = 1): void => {
    select(index);
    const place = index - options.length;
    if (place < 0) options[index].turn(by);
    else edit(cards.with(place, { ...cards[place], isOn: !cards[place].isOn }));
  };
  const move = (by: number) => (): void => {
    edit(cards.with(at, cards[at + by]).with(at + by, cards[at]));
    select(selected + by);
  };
  const find = (text: string): void => {
    const found = cards.flatMap((each, index) => (isCalled(each, text) ? options.length + index : []));
    if (found.length > 0) select(nextAfter(found, selected) ?? selected);
    else notify(`No technique is called “${text}”.`);
  };
  const optionRow = (index: number): string => fit(options[index].name, 8) + theme.accent(options[index].value);
  const cardRow = (index: number): string => {
    const { name, level, isOn } = cards[index];
    const text = `[${isOn ? 'x' : ' '}] ${fit(name, NAME_WIDTH)} `;
    return isOn ? text + theme[level](level) : theme.muted(text + level);
  };

  const top = { columns: LIST_WIDTH, rows: options.length + 2 };
  const list = { columns: LIST_WIDTH, rows: body.rows - top.rows };
  const about = { ...body, columns: Math.min(body.columns, WIDEST) - LIST_WIDTH - 1 };
  const paragraphs = [
    ...(card ? [card.gist, theme.muted(hasFixedTechniques ? FIXED : ORDER)] : options[selected].about),
    config.fault ? theme.bad(config.fault) : theme.muted(`Kept in ${printable(config.file)}`),
  ];
  const status = `${cards.filter(({ isOn }) => isOn).length} of ${cards.length} on`;
  return (
    <Screen
      title="Settings"
      bindings={[...LIST_KEYS, ...SETTINGS_KEYS]}
      actions={{
        ...listActions(selected, count, insideOf(list).rows, select),
        change: () => turn(selected),
        changeBack: () => turn(selected, -1),
        earlier: at > 0 && move(-1),
        later: card && at < cards.length - 1 && move(1),
        find: () => ask({ label: 'Find a technique:', onAnswer: find }),
        reset: cards.length > 0 && (() => ask(yesOrNo('Reset the techniques?', () => edit(asInCatalogue(cards))))),
        close: back,
      }}
    >
      <Box justifyContent="center" columnGap={1} height={body.rows}>
        <Box flexDirection="column" width={LIST_WIDTH}>
          <Panel height={top.rows}>
            <List
              count={options.length}
              selected={selected}
              row={optionRow}
              size={insideOf(top)}
              onChoose={turn}
              isMenu
            />
          </Panel>
          <Panel
            title="Techniques"
            corner={catalogue.isRunning ? <Busy>loading</Busy> : <Tone tone="muted">{status}</Tone>}
            height={list.rows}
          >
            <List
              count={cards.length}
              selected={at}
              row={cardRow}
              size={insideOf(list)}
              onSelect={(index) => select(options.length + index)}
              onChoose={(index) => turn(options.length + index)}
              boxWidth={'[x]'.length}
            />
          </Panel>
        </Box>
        <Panel title={(card ?? options[selected]).name} width={about.columns}>
          <Prose paragraphs={paragraphs} width={insideOf(about).columns} rows={insideOf(about).rows} />
        </Panel>
      </Box>
    </Screen>
  );
}
