import { pictureOf } from '@lairlands/art/pictures';
import { type CSSProperties, type ReactNode, useState } from 'react';

interface Props {
  readonly name: string;
  readonly className?: string;
  readonly style?: CSSProperties;
  /** Shown in its place if it cannot be loaded. */
  readonly fallback?: ReactNode;
}

/** A baked picture. It is decoration: the words that it stands for are elsewhere. */
export function Picture({ name, fallback, ...looks }: Props): ReactNode {
  const [failed, setFailed] = useState<string>();
  const address = pictureOf(name);
  if (!address || failed === name) return fallback;
  return <img src={address} alt="" draggable={false} onError={() => setFailed(name)} {...looks} />;
}
