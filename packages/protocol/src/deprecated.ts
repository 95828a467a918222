import type { Mode } from '@lairlands/core';
import type { ViewerState } from './messages.ts';

/** @deprecated Use `ViewerState`. */
export type Sight<M extends Mode = Mode> = ViewerState<M>;
