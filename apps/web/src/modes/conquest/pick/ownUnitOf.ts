import type { Ruled } from '@lairlands/core';
import type { FactionKind, RecruitKind } from '@lairlands/core/conquest';
import { recruitRow, recruitsOf } from '@lairlands/core/conquest/units';

export function ownUnitOf(ruled: Ruled, faction: FactionKind): RecruitKind | undefined {
  return recruitsOf(ruled).find((kind) => recruitRow(ruled, kind).faction === faction);
}
