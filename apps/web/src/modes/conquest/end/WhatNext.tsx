import { BOT_LEVELS, capitalised } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../../api/ApiProvider.tsx';
import type { Seated } from '../../../match/ModeUi.ts';
import { Rematch } from '../../../match/Rematch.tsx';
import { newest } from '../../../settings/newest.ts';
import { useNewMatch } from '../../../ui/useNewMatch.ts';

/** The natural next match: the next bot up for a winner, the same one for a loser, the same position, or a rematch. */
export function WhatNext(seated: Seated<'conquest'>): ReactNode {
  const { match, viewer, view } = seated.viewerState;
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const bot = view.players.find((player) => player.bot)?.bot;
  if (viewer === 'spectator' && !view.tournament && !view.next && view.rematch === undefined)
    return (
      <Link href="/computer" className="button main">
        Play one yourself
      </Link>
    );
  if (viewer === 'spectator' || !bot) return <Rematch {...seated} />;
  const { from } = view;
  if (from) {
    const again = (): void => void goTo(api.playOn(match, { turn: from.turn, seat: viewer, bot }), viewer);
    return (
      <button type="button" className="button main" disabled={creating} onClick={again}>
        Try again from round {from.round}
      </button>
    );
  }
  const promoted = view.outcome?.winner === viewer;
  const level = (promoted && BOT_LEVELS[BOT_LEVELS.indexOf(bot) + 1]) || bot;
  const play = (): void =>
    void goTo(
      api.createMatch({
        ...newest('conquest'),
        options: view.options,
        listed: view.listed,
        bots: [level],
        after: match,
      }),
    );
  return (
    <button type="button" className="button main" disabled={creating} onClick={play}>
      Play the {capitalised(level)}
    </button>
  );
}
