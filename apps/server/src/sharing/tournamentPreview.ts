import { capitalised, counted } from '@lairlands/core';
import type { TournamentFormat, TournamentView } from '@lairlands/protocol';
import { MODE_LOOKS } from './modeLooks.ts';
import { type Actor, type Podium, type Preview, plain } from './Preview.ts';

const FORMATS: Record<TournamentFormat, string> = {
  knockout: 'Knockout',
  swiss: 'Swiss',
  roundRobin: 'Round robin',
};

/** Who stands for each place. An entrant has no one hero. */
const STAND_INS: readonly Actor[] = [
  { kind: 'paladin', tint: 'blue' },
  { kind: 'sorceress', tint: 'red' },
  { kind: 'thief', tint: 'blue' },
];

function progressOf({ phase, players, capacity, round, rounds }: TournamentView): string {
  if (phase === 'open') return `${players} of ${capacity} places taken`;
  if (phase === 'cancelled') return 'Cancelled';
  return `${counted(players, 'player')} · ${phase === 'over' ? 'Finished' : `Round ${round} of ${rounds}`}`;
}

function podiumOf({ table, entrants, phase }: TournamentView): Podium {
  const places = STAND_INS.flatMap((actor, place): Podium['places'] => {
    const row = table[place];
    const entrant = entrants.find(({ number }) => number === row?.entrant);
    if (!row || !entrant) return [];
    const name = { text: entrant.name, otherwise: `Seed ${entrant.seed}` };
    const note = plain([`${row.won} won`, row.drawn > 0 && `${row.drawn} drawn`].filter(Boolean).join(' · '));
    return [
      { ...actor, pose: phase === 'over' && row.rank === 1 ? 'cheer' : 'idle', rank: row.rank, name, note },
    ];
  });
  return { type: 'podium', places };
}

export function tournamentPreview(view: TournamentView): Preview {
  const { title, phase, format, mode, rated, table, winner } = view;
  const kind = `${FORMATS[format]} · ${rated ? 'Rated ' : ''}${capitalised(mode)}`;
  const progress = progressOf(view);
  const isRanked = phase === 'over' || (phase === 'underWay' && table.some(({ won }) => won > 0));
  const call = { open: 'Join in your browser.', underWay: 'Watch it live.', over: '', cancelled: '' }[phase];
  return {
    title,
    description:
      `${kind} · ${progress}. ${winner === undefined ? call : `Won by ${view.winnerIsBot ? 'the bot ' : ''}${winner}.`}`.trim(),
    poster: {
      backdrop: MODE_LOOKS[mode].backdrop,
      label: isRanked ? `${kind} · ${progress}` : kind,
      live: phase === 'underWay',
      headline: { text: title, otherwise: 'A tournament' },
      scene: isRanked ? podiumOf(view) : { type: 'lineup', caption: progress },
    },
  };
}
