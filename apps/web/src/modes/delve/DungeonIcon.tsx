import outlines from 'virtual:icons/dungeon';
import type { ReactNode } from 'react';
import type iconNames from '../../art/iconNames.json';
import { Outline } from '../../art/Outline.tsx';

export type DungeonIconName = keyof typeof iconNames.dungeon;

/** The icon of a room, a bargain, or something else that only a Delve has. */
export function DungeonIcon({ name }: { name: DungeonIconName }): ReactNode {
  return <Outline path={outlines[name]} />;
}
