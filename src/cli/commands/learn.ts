import { type Command, Option } from 'commander';
import { printable } from '../../formats/printable.ts';
import { isPuzzleId, type Topic } from '../../learn/chapters.ts';
import type { Progress } from '../../learn/progress.ts';
import type { BookFlags } from '../book.ts';
import { addExamples, choice, wholeNumber } from '../flags.ts';
import { complain, print, toTerminal } from '../output.ts';
import { addForceFlag, refuseToReplace, type SaveFlags, save } from '../saving.ts';
import { asUsage, UsageError } from '../usage-error.ts';

interface LearnFlags extends SaveFlags, Pick<BookFlags, 'paper'> {
  readonly list?: boolean;
  readonly progress?: boolean;
  readonly json?: boolean;
  readonly output?: string;
  readonly count: number;
  readonly seed: number;
}

const SHEET_FLAGS = ['count', 'seed', 'paper', 'force'];

export function define(command: Command): void {
  command
    .description('take a course of lessons and drills, from the rules to forcing nets')
    .argument('[name...]', 'the lesson to open, by its id or any name, such as x-wing or box/line reduction')
    .option('--list', 'print the course and your progress, as when output is not a terminal')
    .addOption(
      new Option('--progress', 'print your weak and strong techniques, times and what to do next').conflicts([
        'list',
        'output',
      ]),
    )
    .option('--json', 'with --progress: print one JSON object a technique')
    .option('-o, --output <file>', "write the technique's worksheet to this .pdf file, with answers at the back")
    .option('--count <n>', 'worksheet: how many positions', wholeNumber(1, 40), 8)
    .option('--seed <n>', 'worksheet: another seed gives other positions', wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(choice('--paper <size>', 'worksheet: the paper', ['a4', 'letter']).default('a4'))
    .action(learn);
  addExamples(addForceFlag(command), [
    'learn',
    'learn x-wing',
    'learn locked candidates | less',
    'learn x-wing --output sheet.pdf',
    'learn --list',
    'learn --progress',
  ]);
}

async function learn(words: readonly string[], flags: LearnFlags, command: Command): Promise<void> {
  const { list, progress, json, output } = flags;
  if (json && !progress) throw new UsageError('--json goes with --progress.');
  if ((list || progress) && words.length > 0) {
    throw new UsageError(`--${list ? 'list' : 'progress'} prints the whole course, so it takes no lesson.`);
  }
  const lesson = words.length > 0 ? await lessonId(words.join(' ')) : undefined;
  if (output !== undefined) return writeWorksheet(lesson, output, flags);
  const stray = SHEET_FLAGS.find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray) throw new UsageError(`--${stray} is for a worksheet. Add --output sheet.pdf.`);
  if (toTerminal && !list && !progress) {
    const { launch } = await import('../../ui/launch.ts');
    return launch({ screen: 'learn', lesson, readOptions: {}, pipeline: {} });
  }
  const { courseText, lessonText, puzzleText } = await import('../text/lessons.ts');
  if (lesson) return print(await (isPuzzleId(lesson) ? puzzleText(lesson) : lessonText(lesson)));
  const store = new (await import('../../system/progress-store.ts')).ProgressStore();
  store.takeWarnings().forEach(complain);
  const standing = store.progress(new Date());
  print(progress ? await progressText(standing, json) : courseText(standing));
}

async function progressText(progress: Progress, json = false): Promise<string> {
  const topics = (await import('../../learn/course.ts')).course().flatMap((chapter) => chapter.topics);
  const record = ({ id, name }: Topic): string => {
    const { points: dots, drills, games } = progress.of(id);
    const unaided = { drills: drills.unaided, games: games.unaided };
    return JSON.stringify({
      id,
      name,
      dots,
      due: progress.isDue({ id }),
      drills: drills.tried,
      games: games.tried,
      unaided,
    });
  };
  if (json) return topics.flatMap((topic) => (topic.hasDrills ? record(topic) : [])).join('\n');
  const [{ linesOf, skillSections }, { style }] = [
    await import('../../learn/skills.ts'),
    await import('../text/style.ts'),
  ];
  return skillSections(progress, topics)
    .map((section) => [style.bold(section.heading), ...linesOf(section)].join('\n  '))
    .join('\n\n');
}

async function lessonId(name: string): Promise<string> {
  if (isPuzzleId(name)) return name;
  const { subjectNamed } = await import('../../learn/lesson.ts');
  return asUsage(() => subjectNamed(name).id);
}

async function writeWorksheet(id: string | undefined, output: string, flags: LearnFlags): Promise<void> {
  if (!/\.pdf$/i.test(output)) throw new UsageError(`--output takes a .pdf file, not ${printable(output)}.`);
  const { DRILLED } = await import('../../learn/course.ts');
  const technique = DRILLED.find((each) => each.id === id);
  if (!technique) {
    const lack = id === undefined ? 'A worksheet is for one lesson' : `${id} has no drills to put on a worksheet`;
    throw new UsageError(`${lack}. Name a technique, as in: stepdoku learn x-wing --output sheet.pdf`);
  }
  refuseToReplace(output, flags);
  const [{ worksheetFor }, { worksheetOf }] = await Promise.all([
    import('../../learn/worksheet.ts'),
    import('../book.ts'),
  ]);
  await save(output, await worksheetOf(await worksheetFor(technique, flags.count, flags.seed), flags), flags);
}
