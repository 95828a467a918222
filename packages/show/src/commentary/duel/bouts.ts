import { listed, type MatchView, type Outcome, type Seat } from '@lairlands/core';
import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import type { Remark } from '../../ShowState.ts';
import { few, wordForfeit } from '../phrases.ts';
import { type Call, endOf, type Passage } from '../Voice.ts';
import type { BoutSaying } from './DuelSaying.ts';

interface Duellist {
  readonly kind: HeroKind;
  readonly name: string;
  readonly hp: number;
  readonly maxHP: number;
  readonly bouts: number;
}

/** What the two editions have in common. */
export interface Bouts {
  readonly heroes: Readonly<Record<Seat, Duellist>>;
  readonly bout: number;
  readonly active: Seat;
  readonly winner?: Seat;
}

/** To trail by this share of one's HP and win is a comeback. */
const LONG_WAY = 0.45;
/** To win with no more than this share is a close thing. */
const SLIVER = 0.15;

function heroIn({ heroes }: Bouts, seat: Seat): Duellist {
  return heroes[seat] as Duellist;
}

/** A duellist goes by the player's name, which is the one under the hero on screen. */
export function cast<Duel extends Bouts>(duel: Duel, { players }: MatchView): Duel {
  return { ...duel, heroes: { ...players.map(({ name }, seat) => ({ ...heroIn(duel, seat), name })) } };
}

/** Two of one name go by their colours. */
export function nameOf(seat: Seat, duel: Bouts): string {
  const { name } = heroIn(duel, seat);
  return name === heroIn(duel, 1 - seat).name ? `${seat === 0 ? 'Blue' : 'Red'} ${name}` : name;
}

function scoreOf(duel: Bouts, seat: Seat): [number, number] {
  return [heroIn(duel, seat).bouts, heroIn(duel, 1 - seat).bouts];
}

export function opening({ active }: Bouts): Call<BoutSaying> {
  return { type: 'duelBegins', starter: active, weight: 1 };
}

/** `hp` is what the winner had left. */
export function boutWon(
  turn: Passage<Bouts>,
  seat: Seat,
  hp: number,
): Call<BoutSaying & { type: 'boutWon' }> {
  const { before, after, past } = turn;
  const { bout } = before;
  const gaps = past.map((duel) =>
    duel.bout === bout ? heroIn(duel, 1 - seat).hp - heroIn(duel, seat).hp : 0,
  );
  const trailed = Math.max(...gaps);
  const comeback = trailed >= LONG_WAY * heroIn(before, seat).maxHP && { trailed };
  return {
    type: 'boutWon',
    seat,
    bout,
    hp,
    score: scoreOf(after, seat),
    ...comeback,
    deed: endOf(turn),
    weight: 3,
  };
}

export function ending(turn: Passage<Bouts>, outcome: Outcome): Call<BoutSaying> {
  const { winner: seat } = outcome;
  const score = scoreOf(turn.after, seat ?? 0);
  return {
    type: 'duelEnds',
    outcome,
    score,
    ...(seat !== undefined && { seat }),
    deed: endOf(turn),
    weight: 3,
  };
}

function titled(seat: Seat, duel: Bouts): string {
  return `${nameOf(seat, duel)}’s ${heroProfile(heroIn(duel, seat).kind).title}`;
}

function billing(duel: Bouts): string {
  return `${titled(0, duel)} against ${titled(1, duel)}`;
}

function manner({ seat, hp, trailed }: BoutSaying & { type: 'boutWon' }, duel: Bouts): string {
  if (trailed) return `from ${trailed} HP behind`;
  return hp <= SLIVER * heroIn(duel, seat).maxHP ? `with just ${hp} HP left` : `with ${hp} HP to spare`;
}

/** `blow` is a sentence about how the bout was ended. */
export function wordBout(saying: BoutSaying, duel: Bouts, boutsToWin: number, blow = ''): string[] {
  if (saying.type === 'duelBegins') {
    const starter = nameOf(saying.starter, duel);
    return [
      `${billing(duel)}, first to ${few(boutsToWin, 'bout')}. ${starter} starts.`,
      `It is ${billing(duel)}, and ${starter} goes first.`,
    ];
  }
  const [won, lost] = saying.score;
  if (saying.type === 'duelEnds') {
    const { winner, reason } = saying.outcome;
    const [own, rival] = [nameOf(winner ?? 0, duel), nameOf(1 - (winner ?? 0), duel)];
    if (reason !== 'bouts') return [wordForfeit(reason, winner === undefined ? undefined : own, rival)];
    return lost === 0
      ? [`${own} wins the Duel without dropping a bout.`, `${won}–0, and no argument: the Duel is ${own}’s.`]
      : [
          `${own} wins the Duel, ${won}–${lost}.`,
          `It went the distance, and ${own} takes it ${won}–${lost}.`,
        ];
  }
  const [own, how] = [nameOf(saying.seat, duel), manner(saying, duel)];
  const stakes =
    won !== boutsToWin - 1 ? '' : won === lost ? ' We have a decider.' : ' One more wins the Duel.';
  return [
    `${blow}${own} takes bout ${saying.bout} ${how}.${stakes}`,
    `${blow}Bout ${saying.bout} goes to ${own}, ${how}.${stakes}`,
  ];
}

export function setScene(duel: Bouts): string {
  return `${billing(duel)}, ${duel.winner === undefined ? `in bout ${duel.bout}` : `over ${duel.bout} bouts`}.`;
}

/** The bouts so far, or else how the first one stands. */
export function account(duel: Bouts, remarks: readonly Remark[]): string {
  const bouts = remarks
    .flatMap((remark) => (remark.type === 'boutWon' ? remark : []))
    .map((won, index, all) => {
      const who = won.seat === all[index - 1]?.seat ? '' : `${nameOf(won.seat, duel)} took `;
      return `${who}bout ${won.bout} ${manner(won, duel)}`;
    });
  if (bouts.length > 0) return `${listed(bouts)}.`;
  const [first, second] = [heroIn(duel, 0), heroIn(duel, 1)];
  if (first.hp === first.maxHP && second.hp === second.maxHP) return 'Neither has a scratch yet.';
  return `${nameOf(0, duel)} has ${first.hp} HP left, and ${nameOf(1, duel)} ${second.hp}.`;
}
