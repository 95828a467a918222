import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useGuest } from '../../api/queries.ts';
import { Icon } from '../../art/Icon.tsx';
import { gatePath } from '../../browser/addresses.ts';
import { setUp } from '../../settings/matchSetup.ts';
import { Switch } from '../Choice.tsx';
import styles from './RatedSwitch.module.css';
import { useRated } from './useRated.ts';

/** A guest gets the way to an account in its place, and comes back to find it on. */
export function RatedSwitch(): ReactNode {
  const guest = useGuest().data;
  const rated = useRated();
  const [path] = useLocation();
  const choose = (chosen: boolean): void => setUp({ rated: chosen });
  if (guest?.account) return <Switch label="Rated" hint="Moves ratings" checked={rated} onChange={choose} />;
  return (
    <Link href={gatePath('account', path)} className={styles.toRated} onClick={() => choose(true)}>
      <Icon name="glory" />
      <span>
        <u>Play rated</u> <small className="muted">Needs a handle</small>
      </span>
    </Link>
  );
}
