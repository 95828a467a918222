import { type Battle, type BattleResult, narrateBattle } from '@lairlands/core/battle';
import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { matchPath } from '../../browser/addresses.ts';
import { newest } from '../../settings/newest.ts';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import { Result } from '../shared/battle/Result.tsx';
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
  const { mode, options, listed } = viewerState.view;
  const hunting = viewerState.viewer !== 'spectator';
  const again = (): void =>
    void goTo(
      beginHunt(
        api,
        { ...newest(mode), options, listed, after: viewerState.match },
        { hero: hero.kind, name: hero.name },
      ),
    );
  if (!hunting)
    return (
      <Result title={tell(hero.name)} actions={<Following viewerState={viewerState} />}>
        <ReviewLine viewerState={viewerState} />
      </Result>
    );
  const verdict = result ?? 'lost';
  return (
    <Result
      title={VERDICTS[verdict]}
      verdict={verdict === 'won' || verdict === 'lost' ? verdict : undefined}
      actions={
        <>
          <Link href={`/hunt?after=${viewerState.match}`} className="button">
            Change hero
          </Link>
          <KeyButton hotkey="P" className="button main" disabled={creating} onClick={again}>
            Play again
          </KeyButton>
        </>
      }
    >
      <p>
        {!result && tell()} It took {battle.round} {battle.round === 1 ? 'round' : 'rounds'}.{' '}
        {result === 'won' && <Streak mode={mode} />}
      </p>
      <ReviewLine viewerState={viewerState} />
    </Result>
  );
}

function Following({
  viewerState: { view, watching, seats },
}: {
  viewerState: ViewerState<'hunt'>;
}): ReactNode {
  if (view.next)
    return (
      <Link href={matchPath(view.next, 'spectator')} className="button main">
        Watch the next Hunt
      </Link>
    );
  return (
    watching > 0 &&
    seats.length === 0 && <p className="muted">Stay here to follow the hunter into the next Hunt.</p>
  );
}
