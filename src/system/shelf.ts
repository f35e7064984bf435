import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';

/** A kind of stored file. */
export interface StoredFormat<T extends object> {
  /** Its folder within the data folder. */
  readonly folder: string;
  /** For messages: "saved game". */
  readonly noun: string;
  /** The version that is written. */
  readonly version: number;
  /** Checks the fields of a file of this version or any earlier one, and brings them up to date. Throws if they are damaged. */
  read(fields: Record<string, unknown>, version: number): T;
}

export interface Shelved<T> {
  readonly id: string;
  readonly data: T;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

/** A file that only this process writes. */
export interface Slot {
  readonly id: string;
  /** Returns whether the fields reached the disk. */
  save(fields: object): boolean;
  /** Returns whether the file is gone. */
  discard(): boolean;
}

const EXTENSION = '.json';
const warned = new Set<string>();

function dataFolder(): string {
  return process.env.STEPDOKU_DATA_DIR || envPaths('stepdoku', { suffix: '' }).data;
}

/**
 * The stored files of one kind. A process writes only to files that it has named itself, so two copies need no lock.
 * Nothing here throws: trouble goes to `warn`, once.
 */
export class Shelf<T extends object> {
  private readonly format: StoredFormat<T>;
  private readonly warn: (message: string) => void;
  private readonly folder: string;

  constructor(format: StoredFormat<T>, warn: (message: string) => void) {
    this.format = format;
    this.warn = warn;
    this.folder = join(dataFolder(), format.folder);
  }

  /** Every sound file, newest first. Those that are not `wanted` are not opened. */
  list(wanted: (id: string) => boolean = () => true): Shelved<T>[] {
    const names = attempt(() => readdirSync(this.folder)) ?? [];
    const ids = names.filter((name) => name.endsWith(EXTENSION)).map((name) => name.slice(0, -EXTENSION.length));
    return ids
      .filter(wanted)
      .flatMap((id) => this.load(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * A new slot, which takes over the file `formerId` if one is named. A copy that is still using that file writes it
   * again at its next save, and so the two go on side by side.
   */
  slot(formerId?: string, prefix = ''): Slot {
    const id = prefix + crypto.randomUUID();
    const path = this.pathOf(id);
    const former = formerId === undefined ? [] : [this.pathOf(formerId)];
    for (const old of former) attempt(() => renameSync(old, path));
    // A file that cannot be renamed is still this slot's to delete.
    const stuck = former.filter((old) => existsSync(old));
    const discard = (): boolean => [path, ...stuck].map((file) => this.remove(file)).every(Boolean);
    return { id, save: (fields) => this.write(path, fields), discard };
  }

  /** Each failure is told, since each was asked for. */
  private remove(path: string): boolean {
    attempt(() => rmSync(path));
    const isGone = !existsSync(path);
    if (!isGone) this.warn(`A ${this.format.noun} could not be deleted: ${path}`);
    return isGone;
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}${EXTENSION}`);
  }

  private write(path: string, fields: object): boolean {
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileAtomic.sync(path, `${JSON.stringify({ version: this.format.version, ...fields })}\n`);
      return true;
    } catch {
      this.warnOnce(`Nothing can be saved: ${dataFolder()} cannot be written. STEPDOKU_DATA_DIR names another folder.`);
      return false;
    }
  }

  private load(id: string): Shelved<T> | undefined {
    const { noun, version: current } = this.format;
    const path = this.pathOf(id);
    let text: string;
    try {
      // Unlike toString, the decoder drops the byte-order mark that some editors add.
      text = new TextDecoder().decode(readFileSync(path));
    } catch (error) {
      // A file that has gone was taken over by another copy.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') this.warnOnce(`A ${noun} cannot be read: ${path}`);
      return undefined;
    }
    try {
      const { version, ...fields } = JSON.parse(text);
      if (!Number.isInteger(version) || version < 1) throw new Error('no version');
      if (version <= current)
        return { id, data: this.format.read(fields, version), savedAt: attempt(() => statSync(path).mtimeMs) ?? 0 };
      // It keeps its name, so that the release that wrote it still finds it.
      this.warnOnce(`A ${noun} is from a newer Stepdoku, and is kept untouched: ${path}`);
    } catch {
      const aside = `${path}.${Date.now()}.damaged`;
      attempt(() => renameSync(path, aside));
      this.warnOnce(`A ${noun} is damaged, and is kept aside: ${existsSync(aside) ? aside : path}`);
    }
    return undefined;
  }

  private warnOnce(message: string): void {
    if (!warned.has(message)) this.warn(message);
    warned.add(message);
  }
}

function attempt<R>(action: () => R): R | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
