import type { Command } from 'commander';
import { isPuzzleId } from '../../learn/chapters.ts';
import { addExamples } from '../flags.ts';
import { complain, print, toTerminal } from '../output.ts';
import { asUsageError, UsageError } from '../usage-error.ts';

interface LearnFlags {
  readonly list?: boolean;
}

export function define(command: Command): void {
  command
    .description('take a course of lessons and drills, from the rules to forcing nets')
    .argument('[name...]', 'the lesson to open, by its id or any name, such as x-wing or box/line reduction')
    .option('--list', 'print the course and your progress, as when output is not a terminal')
    .action(learn);
  addExamples(command, ['learn', 'learn x-wing', 'learn locked candidates | less', 'learn --list']);
}

async function learn(words: readonly string[], { list }: LearnFlags): Promise<void> {
  if (list && words.length > 0) throw new UsageError('--list prints the whole course, so it takes no lesson.');
  const lesson = words.length > 0 ? await lessonId(words.join(' ')) : undefined;
  if (toTerminal && !list) {
    const { launch } = await import('../../ui/launch.ts');
    return launch({ screen: 'learn', lesson, readOptions: {}, pipeline: {} });
  }
  const { courseText, lessonText, puzzleText } = await import('../text/lessons.ts');
  if (lesson) return print(await (isPuzzleId(lesson) ? puzzleText(lesson) : lessonText(lesson)));
  const store = new (await import('../../system/progress-store.ts')).ProgressStore();
  store.takeWarnings().forEach(complain);
  print(courseText(store.progress(new Date())));
}

async function lessonId(name: string): Promise<string> {
  try {
    return isPuzzleId(name) ? name : (await import('../../learn/lesson.ts')).subjectNamed(name).id;
  } catch (error) {
    throw asUsageError(error);
  }
}
