import outlines from 'virtual:icons/show';
import type { ReactNode } from 'react';
import type iconNames from '../../art/iconNames.json';
import { Outline } from '../../art/Outline.tsx';

export function ShowIcon({ name }: { name: keyof typeof iconNames.show }): ReactNode {
  return <Outline path={outlines[name]} />;
}
