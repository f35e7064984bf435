// The forms in which a release's behaviour is recorded, and in which today's is compared with it.

/** A command that printed JSON, a record a line. */
export interface Run {
  readonly args: readonly string[];
  readonly input: string;
  readonly status: number | null;
  readonly records: { readonly fields: readonly string[]; readonly facts: object }[];
}

/** Each field with its type, as `.steps[].title: string`. In a list, only what every item has counts. */
export function fieldsOf(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return [`${path}: ${value === null ? 'null' : typeof value}`];
  if (!Array.isArray(value)) return Object.entries(value).flatMap(([name, item]) => fieldsOf(item, `${path}.${name}`));
  const [first = [], ...others] = value.map((item) => fieldsOf(item, `${path}[]`));
  // Whether a step places or removes, and from which truths, is the solver's choice.
  const isChoice = /\.(placements|eliminations|proof)$/.test(path);
  return [`${path}: list`, ...first.filter((field) => !isChoice && others.every((other) => other.includes(field)))];
}

/** The commands that the main help lists. */
export function commandsIn(help: string): string[] {
  return [
    ...help
      .split('Commands:')[1]
      .split('\n\n')[0]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
}

/** The flags that a command's help lists, as `--all`, `--output VALUE`, and `--to=svg` for each choice. */
export function flagsIn(help: string): string[] {
  const entries = help.split(/\n(?= {2}-)/).slice(1);
  return entries.flatMap((entry) => {
    const [, names, value] = /^ {2}((?:-\w, )?--[\w-]+)( <)?/.exec(entry) ?? [];
    const choices = /\(choices:\s+((?:"[^"]+",?\s*)+)/.exec(entry)?.[1].match(/[^\s",]+/g) ?? [];
    return names
      .split(', ')
      .flatMap((name) => [value ? `${name} VALUE` : name, ...choices.map((choice) => `${name}=${choice}`)]);
  });
}
