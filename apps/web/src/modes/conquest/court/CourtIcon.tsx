import outlines from 'virtual:icons/court';
import type { ReactNode } from 'react';
import type iconNames from '../../../art/iconNames.json';
import { Outline } from '../../../art/Outline.tsx';

/** The icon of an art or a trial, or by a faction's name that of its decree. */
export function CourtIcon({ name }: { name: keyof typeof iconNames.court }): ReactNode {
  return <Outline path={outlines[name]} />;
}
