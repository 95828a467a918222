import type { Seat } from '@lairlands/core';
import type { Call, Passage } from '../Voice.ts';
import type { BlowSaying } from './BattleSaying.ts';

/** Shares of a fighter's full HP: a blow or a healing that is worth a word, and what little is left. */
const BIG = 0.3;
const LOW = 0.25;

/** The blows of a Hunt's round or a first-edition Duel's turn, the latest first. `bout` tells one low ebb from the next. */
export function blowsIn(
  { events, since }: Passage<unknown>,
  fullHP: (seat: Seat) => number,
  bout = 0,
): Call<BlowSaying>[] {
  const calls: Call<BlowSaying>[] = [];
  const told = new Set<Seat>();
  for (const [index, event] of [...events.entries()].reverse()) {
    if (event.type !== 'wounded' && event.type !== 'healed' && event.type !== 'paid') continue;
    const who = event.who === 'hero' ? 0 : event.who === 'monster' ? 1 : event.who;
    // A remark gives the HP that is left, so only the last change of a fighter's can have one.
    if (told.has(who)) continue;
    told.add(who);
    const { amount, hp } = event;
    const facts = { amount, hp, deed: since + index + 1 };
    const isBig = amount >= BIG * fullHP(who);
    if (event.type === 'healed' && isBig) calls.push({ type: 'bigHeal', seat: who, ...facts, weight: 1 });
    if (event.type !== 'wounded' || hp <= 0) continue;
    if (hp <= LOW * fullHP(who))
      calls.push({ type: 'nearlyOut', seat: 1 - who, ...facts, weight: 2, topic: `low ${bout} ${who}` });
    if (isBig) calls.push({ type: 'bigHit', seat: 1 - who, ...facts, weight: 1 });
  }
  return calls;
}

export function wordBlow({ type, amount, hp }: BlowSaying, own: string, rival: string): string[] {
  if (type === 'bigHeal')
    return [`${own} heals ${amount}, back up to ${hp}.`, `${amount} HP back for ${own}, who has ${hp}.`];
  if (type === 'nearlyOut')
    return [
      `${rival} is hanging on with ${hp} HP.`,
      `${own} hits for ${amount}, and ${rival} has only ${hp} left.`,
    ];
  return [
    `${own} lands ${amount}. ${rival} is down to ${hp}.`,
    `${rival} will feel that: ${amount} HP gone, ${hp} left.`,
    `A heavy one from ${own}: ${amount}, which leaves ${hp}.`,
  ];
}
