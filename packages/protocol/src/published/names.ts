import { z } from 'zod';

/** What the documents say of a schema. It is kept apart, so that the schemas that parse carry none of it. */
export const NOTES = z.registry<z.core.JSONSchema.BaseSchema>();

/** Gives a schema a definition of its own, to which each use refers. */
export function named<S extends z.ZodType>(id: string, description: string, schema: S): S {
  if (NOTES.has(schema)) throw new Error(`The schema of ${id} has a name already. Give it an alias.`);
  NOTES.add(schema as z.ZodType, { id, description });
  return schema;
}

/** Names one use of a schema that has several. */
export function alias(id: string, description: string, schema: z.ZodType): z.ZodType {
  return named(
    id,
    description,
    z.lazy(() => schema),
  );
}

/** Describes one use of a schema. */
export function noted<S extends z.ZodType>(description: string, schema: S): z.ZodLazy<S> {
  const use = z.lazy(() => schema);
  NOTES.add(use as z.ZodType, { description });
  return use;
}

/** Assignability overlooks an optional key, so here each is required, and marked as one that may be absent. */
type Spelt<T> = T extends readonly (infer Item)[]
  ? Spelt<Item>[]
  : T extends object
    ? { -readonly [K in keyof T]-?: Spelt<T[K]> | (undefined extends T[K] ? { absent: true } : never) }
    : T;

/** `unknown` if a schema gives exactly a `T`, and otherwise a type that no schema has. */
export type Gives<S extends z.ZodType, T> = [Spelt<z.output<S>>, Spelt<T>] extends [
  Spelt<T>,
  Spelt<z.output<S>>,
]
  ? unknown
  : { readonly differsFrom: T };

/** Like `named`. It compiles only while the schema and `T` have the same keys and the same values. */
export function exactly<T>(): <S extends z.ZodType>(
  id: string,
  description: string,
  schema: S & Gives<S, T>,
) => S {
  return named;
}

/** For a schema that is put together at run time, or that leaves a part open. Only tests hold it to `T`. */
export function trusted<T>(schema: z.ZodType): z.ZodType<T> {
  return schema as z.ZodType<T>;
}
