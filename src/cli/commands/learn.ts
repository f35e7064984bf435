import type { Command } from 'commander';
import { addExamples } from '../flags.ts';
import { complain, print, toTerminal } from '../output.ts';
import { asUsageError, UsageError } from '../usage-error.ts';

export function define(command: Command): void {
  command
    .description('take a course of lessons and drills, from the rules to forcing nets')
    .argument('[id]', 'the lesson to open, such as x-wing')
    .option('--list', 'print the course and your progress, as when output is not a terminal')
    .action(learn);
  addExamples(command, ['learn', 'learn x-wing', 'learn x-wing | less', 'learn --list']);
}

async function learn(name: string | undefined, { list }: { list?: boolean }): Promise<void> {
  if (list && name !== undefined) throw new UsageError('--list prints the whole course, so it takes no lesson.');
  const lesson = name === undefined ? undefined : await lessonId(name);
  if (toTerminal && !list) {
    const { launch } = await import('../../ui/launch.ts');
    return launch({ screen: 'learn', lesson, readOptions: {}, pipeline: {} });
  }
  const { courseText, lessonText } = await import('../text/lessons.ts');
  if (lesson) return print(await lessonText(lesson));
  const store = new (await import('../../system/progress-store.ts')).ProgressStore();
  store.takeWarnings().forEach(complain);
  print(courseText(store.progress(new Date())));
}

async function lessonId(name: string): Promise<string> {
  try {
    return (await import('../../learn/lesson.ts')).subjectNamed(name).id;
  } catch (error) {
    throw asUsageError(error);
  }
}
