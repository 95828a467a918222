import { BOT_LEVELS, capitalised } from '@lairlands/core';
import type { Sight } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { client } from '../../connection.ts';
import { useNewMatch } from '../../match/useNewMatch.ts';

/** The natural next match: the next bot up for a winner, the same one for a loser, or another with a friend. */
export function WhatNext({ sight: { match, viewer, view } }: { sight: Sight<'conquest'> }): ReactNode {
  const { creating, goTo } = useNewMatch();
  const bot = view.players.find((player) => player.bot)?.bot;
  if (viewer === 'spectator' || !bot) {
    return (
      <Link href={viewer === 'spectator' ? '/computer' : '/conquest'} className="button main">
        {viewer === 'spectator' ? 'Play one yourself' : 'New match'}
      </Link>
    );
  }
  // The guided game has no code, and beating its sleeping rival earns no promotion.
  const promoted = match !== '' && view.outcome?.winner === viewer;
  const level = (promoted && BOT_LEVELS[BOT_LEVELS.indexOf(bot) + 1]) || bot;
  const play = (): void =>
    void goTo(
      client.createMatch({ mode: 'conquest', options: view.options, listed: view.listed, bots: [level] }),
    );
  return (
    <button type="button" className="button main" disabled={creating} onClick={play}>
      Play the {capitalised(level)}
    </button>
  );
}
