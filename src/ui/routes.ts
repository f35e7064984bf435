import type { ComponentProps } from 'react';
import { Editor } from './editor/editor.tsx';
import { Help } from './frame/help.tsx';
import { Message, Reader } from './frame/reader.tsx';
import { Collection } from './home/collection.tsx';
import { Examples } from './home/examples.tsx';
import { FilePicker } from './home/file-picker.tsx';
import { Home } from './home/home.tsx';
import { Picture } from './home/picture.tsx';
import { LEARN_SCREENS } from './learn/routes.ts';
import { PLAY_SCREENS } from './play/routes.ts';
import { SettingsScreen } from './settings/settings.tsx';
import { Chain } from './stepper/chain.tsx';
import { OpenSteps } from './stepper/open-steps.tsx';
import { Post } from './stepper/post.tsx';
import { Stepper } from './stepper/stepper.tsx';
import { Walk } from './stepper/walk.tsx';
import { Suppose, WhatIf } from './stepper/what-if.tsx';
import { WhyAnswer, WhyQuestion } from './stepper/why.tsx';

/** Every screen, by the name that a route calls it. */
export const SCREENS = {
  home: Home,
  examples: Examples,
  editor: Editor,
  files: FilePicker,
  picture: Picture,
  collection: Collection,
  step: Stepper,
  walk: Walk,
  post: Post,
  chain: Chain,
  openSteps: OpenSteps,
  suppose: Suppose,
  whatIf: WhatIf,
  why: WhyQuestion,
  because: WhyAnswer,
  reader: Reader,
  message: Message,
  help: Help,
  settings: SettingsScreen,
  ...PLAY_SCREENS,
  ...LEARN_SCREENS,
};

type Screens = typeof SCREENS;

interface Notes {
  /** To be read before the screen. */
  readonly warning?: string;
}

/** A screen's name with its props. */
export type Route = Notes &
  {
    [Name in keyof Screens]: { readonly screen: Name } & ComponentProps<Screens[Name]>;
  }[keyof Screens];
