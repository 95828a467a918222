import { type Battle, type BattleResult, narrateBattle } from '@lairlands/core/battle';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { matchPath } from '../../browser/addresses.ts';
import { newest } from '../../settings/newest.ts';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import styles from '../shared/battle/Arena.module.css';
import { ReviewLine } from '../shared/review/ReviewLine.tsx';
import { beginHunt } from './beginHunt.ts';
import { Streak } from './Streak.tsx';

const VERDICTS: Record<BattleResult, string> = {
  won: 'Victory',
  lost: 'Defeat',
  fled: 'Fled',
  drawn: 'A draw',
};

export function HuntEnd({
  viewerState,
  battle,
}: {
  viewerState: ViewerState<'hunt'>;
  battle: Battle;
}): ReactNode {
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const { hero, monster, result } = battle;
  const tell = (name?: string): string =>
    result
      ? narrateBattle({ type: 'battleEnded', result }, { hero: name, monster: monster.name })
      : 'The Hunt was left unfinished for too long.';
  const { mode, options, listed, next } = viewerState.view;
  const hunting = viewerState.viewer !== 'spectator';
  const again = (): void =>
    void goTo(
      beginHunt(
        api,
        { ...newest(mode), options, listed, after: viewerState.match },
        { hero: hero.kind, name: hero.name },
      ),
    );
  return (
    <section className={styles.ending} data-verdict={result}>
      <h2>{hunting ? VERDICTS[result ?? 'lost'] : tell(hero.name)}</h2>
      {hunting && (
        <p className="muted">
          {tell()} It took {battle.round} {battle.round === 1 ? 'round' : 'rounds'}.{' '}
          {result === 'won' && <Streak mode={mode} />}
        </p>
      )}
      <ReviewLine viewerState={viewerState} />
      {hunting ? (
        <div className="row">
          <Link href={`/hunt?after=${viewerState.match}`} className="button">
            Change hero
          </Link>
          <KeyButton hotkey="P" className="button main" disabled={creating} onClick={again}>
            Play again
          </KeyButton>
        </div>
      ) : next ? (
        <Link href={matchPath(next, 'spectator')} className="button main">
          Watch the next Hunt
        </Link>
      ) : (
        viewerState.watching > 0 &&
        viewerState.seats.length === 0 && (
          <p className="muted">Stay here to follow the hunter into the next Hunt.</p>
        )
      )}
    </section>
  );
}
