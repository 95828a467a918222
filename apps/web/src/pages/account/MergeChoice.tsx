import type { ReactNode } from 'react';
import { useGuest, useLobby, usePastMatches } from '../../api/queries.ts';
import styles from './Gate.module.css';

interface Props {
  readonly merge: boolean;
  readonly onChange: (merge: boolean) => void;
}

/** On a shared computer, the guest's matches may be somebody else's. */
export function MergeChoice({ merge, onChange }: Props): ReactNode {
  const guest = useGuest().data;
  const [past, lobby] = [usePastMatches(0).data, useLobby().data];
  if (!guest || guest.account || !(past?.rows.length || lobby?.mine.rows.length)) return null;
  return (
    <label className={styles.merge}>
      <input type="checkbox" checked={merge} onChange={({ target }) => onChange(target.checked)} />
      <span>
        Keep the matches played here as <bdi>{guest.name}</bdi>
      </span>
    </label>
  );
}
