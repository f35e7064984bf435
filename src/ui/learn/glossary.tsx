import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { GLOSSARY, lookUp } from '../../learn/glossary.ts';
import { type Binding, bind } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions } from '../frame/list.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { Prose } from '../frame/prose.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { fit } from '../frame/text.ts';

export const GLOSSARY_KEY = bind('glossary', 'The glossary', 'words');

export const GLOSSARY_KEYS = [
  ...LIST_KEYS,
  { action: 'find', keys: ['/'], does: 'Find a word', hint: ['/', 'find'] },
  { action: 'lesson', keys: ['enter'], does: 'The lesson that brings it in', hint: ['Enter', 'its lesson'] },
] as const satisfies readonly Binding[];

const WIDEST = 124;
const WORD_WIDTH = Math.max(...GLOSSARY.map(({ word }) => word.length)) + 2;
/** For the selected meaning in full. */
const MEANING_ROWS = 4;

/** The words of the course, each with its meaning and the way to its lesson. It opens at a word of the lesson `from`. */
export function Glossary({ from }: { readonly from?: string }): ReactNode {
  const { theme, body, open, ask, notify } = useShell();
  const first = from === undefined ? 0 : GLOSSARY.findIndex(({ lesson }) => lesson === from);
  const [selected, select] = useState(Math.max(0, first));
  const { word, meaning, lesson } = GLOSSARY[selected];
  const columns = Math.min(body.columns, WIDEST);
  const size = insideOf({ columns, rows: body.rows - MEANING_ROWS });
  const toLesson = lesson === undefined ? undefined : (): void => open({ screen: 'lesson', id: lesson });
  const find = (text: string): void => {
    const [found] = lookUp(text);
    if (found) select(GLOSSARY.indexOf(found));
    else notify(`The glossary has no "${text}".`);
  };
  const row = (at: number): string => theme.accent(fit(GLOSSARY[at].word, WORD_WIDTH)) + GLOSSARY[at].meaning;
  return (
    <Screen
      title="Glossary"
      bindings={GLOSSARY_KEYS}
      actions={{
        ...listActions(selected, GLOSSARY.length, size.rows, select),
        lesson: toLesson,
        find: () => ask({ label: 'Find a word:', onAnswer: find }),
      }}
    >
      <Box flexDirection="column" alignSelf="center" width={columns}>
        <Panel title="Words" height={size.rows + 2}>
          <List count={GLOSSARY.length} {...{ selected, row, size }} onSelect={select} onChoose={toLesson} />
        </Panel>
        <Panel title={word} height={MEANING_ROWS}>
          <Prose paragraphs={[meaning]} width={size.columns} />
        </Panel>
      </Box>
    </Screen>
  );
}
