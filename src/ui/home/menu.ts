import type { Route } from '../routes.ts';

export interface MenuItem {
  /** The key that picks it at once. */
  readonly key: string;
  readonly name: string;
  readonly about: string;
  readonly route: Route;
}

export const MENU: readonly MenuItem[] = [
  { key: 'e', name: 'Examples', about: 'from easy to extreme, and every variant', route: { screen: 'examples' } },
  { key: 't', name: 'Type or paste', about: 'a puzzle of your own', route: { screen: 'editor' } },
  { key: 'o', name: 'Open a file', about: 'of one puzzle or many', route: { screen: 'files' } },
];
