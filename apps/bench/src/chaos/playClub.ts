import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@lairlands/client';
import { FairDice, oneOf, SECOND, sure } from '@lairlands/core';
import { type NewMatch, type NewTournament, TOURNAMENT_FORMATS } from '@lairlands/protocol';
import { insist, insistOnce } from './insist.ts';
import { ledgerOf, type TournamentLedger } from './Ledger.ts';
import { type Lane, playLane } from './playLane.ts';
import { seatAt } from './seatAt.ts';
import { waitFor } from './waitFor.ts';

/** An odd number, so that there are byes. */
export const CLUB_SIZE = 5;
/** The shortest that a tournament allows, in seconds. */
export const ARRIVAL = 30;

const DUEL = { mode: 'duel', rules: 2, listed: true, rated: true } as const;
const RATED: readonly NewMatch[] = [DUEL, DUEL, DUEL, { ...DUEL, mode: 'conquest', options: { size: 11 } }];

export interface Club extends Pick<Lane, 'seed' | 'turns' | 'spectator' | 'ledgers' | 'isStormy'> {
  readonly number: number;
  readonly clients: readonly Client[];
  readonly tournaments: TournamentLedger[];
}

interface Member {
  readonly client: Client;
  readonly handle: string;
}

/** Accounts play one rated tournament after another. Two also play rated matches, so that their results race. */
export async function playClub(club: Club): Promise<void> {
  const { number, clients } = club;
  const members = clients.map((client, index) => ({ client, handle: `club${number}${'abdef'[index]}` }));
  // One at a time, since hashes that wait for each other can outlast a request.
  for (const { client, handle } of members)
    await insistOnce('hasAccount', () => client.account.claim(handle, 'correct horse battery'));
  const [host, rival] = [sure(clients[0], 'a member'), sure(clients[1], 'a member')];
  const holdTournaments = async (): Promise<void> => {
    for (let serial = 0; serial === 0 || club.isStormy(); serial++)
      await holdTournament(club, members, serial);
  };
  await Promise.all([holdTournaments(), playLane({ ...club, host, rival, choices: RATED })]);
}

/** One whose making was not answered may be there all the same. */
async function openTournament({ tournaments }: Client, terms: NewTournament): Promise<string> {
  for (;;) {
    const { mine } = await insist(() => tournaments.list());
    const made = mine.rows.find(({ phase }) => phase === 'open') ?? (await tournaments.create(terms));
    if ('tournament' in made) return made.tournament;
    await sleep(SECOND);
  }
}

async function holdTournament(club: Club, members: readonly Member[], serial: number): Promise<void> {
  const dice = new FairDice(`${club.seed} tournament ${serial}`);
  const format = sure(TOURNAMENT_FORMATS[(club.number + serial) % TOURNAMENT_FORMATS.length], 'a format');
  const organiser = sure(members[serial % members.length], 'a member').client;
  const tournament = await openTournament(organiser, { ...DUEL, title: 'Chaos', format, arrival: ARRIVAL });
  await Promise.all(
    members.map(({ client }) => insist(() => client.tournaments.command(tournament, { type: 'join' }))),
  );

  const [odd, habit] = [oneOf(dice, members), oneOf(dice, ['plays', 'staysAway', 'withdraws'])];
  const joined = members.map(({ handle }) => handle);
  const ledger = { tournament, joined, quitter: habit === 'withdraws' ? odd.handle : undefined, views: [] };
  club.tournaments.push(ledger);
  const withdraw = async (): Promise<void> => {
    await sleep(dice.between(0, 20 * SECOND));
    await insistOnce('tournamentOver', () =>
      odd.client.tournaments.command(tournament, { type: 'withdraw' }),
    );
  };
  await Promise.all([
    ...members
      .filter((member) => member !== odd || habit !== 'staysAway')
      .map((member) => attend(club, ledger, member)),
    insistOnce('tournamentStarted', () => organiser.tournaments.command(tournament, { type: 'start' })).then(
      () => (ledger.quitter ? withdraw() : undefined),
    ),
  ]);
}

/** Reads the tournament only when told that it has changed, as a page does, and plays each match that it names. */
async function attend(
  club: Club,
  { tournament, views }: TournamentLedger,
  { client, handle }: Member,
): Promise<void> {
  const { seed, turns, ledgers, isStormy } = club;
  const dice = new FairDice(`${seed} ${handle}`);
  const played = new Set<string>();
  let changed = false;
  const stop = client.tournaments.onChange(tournament, () => {
    changed = true;
  });
  for (;;) {
    await waitFor(() => changed, Infinity);
    changed = false;
    const view = await insist(() => client.tournaments.read(tournament));
    views.push(view);
    if (view.phase === 'over') return stop();
    const { match } = view.you;
    if (!match || played.has(match)) continue;
    played.add(match);
    const player = await seatAt(client, ledgerOf(ledgers, match), `${seed} ${views.length}`, handle);
    await player.play(() => (isStormy() ? dice.between(0, 150) : 0), turns);
  }
}
