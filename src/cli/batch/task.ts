/** Says how far the work on a slow item has come. Only the main thread listens. */
export type Tell = (news: string) => void;

/** Work that can be spread over threads: from plain settings, a function from one plain item to its plain result. */
export type Task<Settings, Item, Result> = (settings: Settings) => Promise<(item: Item, tell?: Tell) => Result>;
