import type { ReactNode } from 'react';
import type { Failure } from '../engine/messages.ts';
import { Message } from '../frame/reader.tsx';
import { Screen } from '../frame/screen.tsx';

/** What stands in for a screen until its job is done, or if it fails. */
export function Waiting({ title, failure }: { readonly title: string; readonly failure?: Failure }): ReactNode {
  return failure ? (
    <Message title={title} text={failure.message} />
  ) : (
    <Screen title={title} bindings={[]} actions={{}} />
  );
}
