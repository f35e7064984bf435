import type { ComponentProps } from 'react';
import { Editor } from './editor/editor.tsx';
import { Help, Message, Reader } from './frame/pages.tsx';
import { Collection } from './home/collection.tsx';
import { Examples } from './home/examples.tsx';
import { FilePicker } from './home/file-picker.tsx';
import { Home } from './home/home.tsx';
import { Picture } from './home/picture.tsx';
import { Course } from './learn/course.tsx';
import { Drills } from './learn/drills.tsx';
import { Glossary } from './learn/glossary.tsx';
import { Lesson } from './learn/lesson.tsx';
import { Practice, Skills } from './learn/practice.tsx';
import { GameScreen } from './play/game.tsx';
import { Games } from './play/games.tsx';
import { NewGame } from './play/new-game.tsx';
import { Start } from './play/start.tsx';
import { Retry, Review } from './review/review.tsx';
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
  play: Start,
  game: GameScreen,
  newGame: NewGame,
  games: Games,
  course: Course,
  lesson: Lesson,
  drills: Drills,
  glossary: Glossary,
  practice: Practice,
  skills: Skills,
  review: Review,
  retry: Retry,
};

type Screens = typeof SCREENS;

/** A screen's name with its props, and any warning that is to be read before it. */
export type Route = { readonly warning?: string } & {
  [Name in keyof Screens]: { readonly screen: Name } & ComponentProps<Screens[Name]>;
}[keyof Screens];
