// Fails the type check when the library and index.d.ts differ, by as little as an optional field.
import type * as Source from '../src/index.ts';
import type * as Declared from './index.d.ts';

/** A type with every name, intersection and signature in it spelled out. */
type Spelled<T> = T extends (...parameters: infer Parameters) => infer Result
  ? [Spelled<Parameters>, Spelled<Result>]
  : T extends string | readonly unknown[] | Error
    ? Fields<T>
    : T extends Iterable<infer Item>
      ? [Spelled<Item>]
      : Fields<T>;
type Fields<T> = { [Key in keyof T]-?: [Spelled<T[Key]>] };

type Same<A, B> = [Spelled<A>, Spelled<B>] extends [Spelled<B>, Spelled<A>] ? true : false;

true satisfies Same<typeof Source, typeof Declared>;
// The compiler stops comparing a few levels down, so the nested types are also compared on their own.
true satisfies Same<Source.Grid, Declared.Grid>;
true satisfies Same<Source.Log, Declared.Log>;
true satisfies Same<Source.Step, Declared.Step>;
true satisfies Same<Source.Truth, Declared.Truth>;
true satisfies Same<Source.Rating, Declared.Rating>;
true satisfies Same<Source.TechniquePlugin, Declared.TechniquePlugin>;
true satisfies Same<Source.PluginStep, Declared.PluginStep>;
true satisfies Same<Source.BoardView, Declared.BoardView>;
