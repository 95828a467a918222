import type { Refusal } from '@lairlands/core';
import { type FileFault, fault } from '../fileFaults.ts';
import { FILE_LIMITS } from '../limits.ts';

type Limit = keyof typeof FILE_LIMITS;

const UNITS: Record<Limit, string> = {
  characters: 'characters',
  brackets: 'objects and lists',
  colons: 'fields',
  commas: 'values',
  depth: 'levels of nesting',
  steps: 'steps',
  events: 'events',
  values: 'values in a step or a position',
  copies: 'fields in all its positions',
};

/** The refusal for the first of these amounts that is past its limit. */
export function pastLimit(amounts: Partial<Record<Limit, number>>): Refusal<FileFault> | undefined {
  const limit = (Object.keys(amounts) as Limit[]).find((each) => (amounts[each] ?? 0) > FILE_LIMITS[each]);
  return (
    limit && fault('oversized', `The limit is ${FILE_LIMITS[limit].toLocaleString('en')} ${UNITS[limit]}.`)
  );
}
