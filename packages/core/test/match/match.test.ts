import { expect, test } from 'vitest';
import { advance, openMatch, viewOf } from '../../src/index.ts';

const SEED = '5e'.repeat(32);
const [ann, bob, eve] = ['Ann', 'Bob', 'Eve'].map((name) => ({ guest: `guest-${name}`, name }));
const pick = (hero, nonce = '01') => ({
  type: 'pick',
  pick: { faction: 'greeks', hero, name: 'Hero' },
  nonce,
});

function table() {
  const it = {
    match: openMatch({ mode: 'conquest', options: { size: 11, fog: false }, listed: true }, SEED, [ann])
      .match,
    send(actor, command) {
      const result = advance(it.match, actor, command);
      if (result.ok) it.match = result.match;
      return result.ok ? 'ok' : result.code;
    },
    start(nonce) {
      it.send(bob, { type: 'join' });
      it.send(ann, pick('thief'));
      it.send(bob, pick('paladin', nonce));
      return it.match.game.active === 'blue' ? [ann, bob] : [bob, ann];
    },
    place: () => viewOf(it.match, 0).place ?? viewOf(it.match, 1).place,
    endTurn: (actor, place = it.place()) =>
      it.send(actor, { type: 'order', order: { type: 'endTurn' }, place }),
  };
  return it;
}

test('the seats fill, and only their guests may use them', () => {
  const it = table();
  expect([it.send(bob, { type: 'join' }), it.send(eve, { type: 'join' })]).toEqual(['ok', 'matchFull']);
  expect([it.send(eve, pick('thief')), it.send({ ...bob, seat: 0 }, pick('thief'))]).toEqual([
    'notSeated',
    'notSeated',
  ]);
});

test('a pick is final, and unseen until both are ready', () => {
  const it = table();
  it.send(bob, { type: 'join' });
  it.send(ann, pick('thief'));
  expect(it.send(ann, pick('warrior'))).toBe('alreadyPicked');
  expect(
    [0, 1, 'spectator'].map((viewer) => JSON.stringify(viewOf(it.match, viewer)).includes('thief')),
  ).toEqual([true, false, false]);
  it.send(bob, pick('paladin'));
  expect(viewOf(it.match, 1).players[0].pick.hero).toBe('thief');
});

test('no view holds a guest, nor the seed before the end', () => {
  const it = table();
  it.start();
  for (const viewer of [0, 1, 'spectator'])
    expect(JSON.stringify(viewOf(it.match, viewer))).not.toMatch(/guest-|5e5e/);
  it.send(ann, { type: 'resign' });
  expect(viewOf(it.match, 'spectator')).toMatchObject({
    seed: SEED,
    outcome: { winner: 1, reason: 'resigned' },
  });
});

test('a player’s nonce changes the dice', () => {
  const maps = ['aa', 'aa', 'bb'].map((nonce) => {
    const it = table();
    it.start(nonce);
    return it.match.game.terrain.join();
  });
  expect([maps[0] === maps[1], maps[0] === maps[2]]).toEqual([true, false]);
});

test('an order lands only in its own turn and place', () => {
  const it = table();
  expect(it.endTurn(ann, { turn: 1, order: 0 })).toBe('notStarted');
  const [first, second] = it.start();
  const stale = it.place();
  expect([it.endTurn(second), it.endTurn(first, { ...stale, order: 1 })]).toEqual([
    'notYourTurn',
    'outOfPlace',
  ]);
  expect([it.endTurn(first), it.endTurn(second), it.endTurn(first, stale)]).toEqual([
    'ok',
    'ok',
    'outOfPlace',
  ]);
});

test('a draw is agreed when both offer it', () => {
  const it = table();
  const [first, second] = it.start();
  it.send(first, { type: 'offerDraw' });
  it.endTurn(first);
  it.send(second, { type: 'offerDraw' });
  expect([it.match.outcome, it.send(first, { type: 'resign' })]).toEqual([
    { reason: 'drawAgreed' },
    'matchOver',
  ]);
});

test('an offer can be declined, cannot be pressed, and lapses when the other plays on', () => {
  const it = table();
  const [first, second] = it.start();
  it.send(second, { type: 'offerDraw' });
  expect([
    it.send(second, { type: 'declineDraw' }),
    it.send(first, { type: 'declineDraw' }),
    it.send(second, { type: 'offerDraw' }),
  ]).toEqual(['noOffer', 'ok', 'alreadyOffered']);
  it.endTurn(first);
  it.send(first, { type: 'offerDraw' });
  it.endTurn(second);
  expect(it.match.drawOffer).toBeUndefined();
});

test('an invite can be cancelled', () => {
  const it = table();
  it.send(ann, { type: 'cancel' });
  expect([it.match.outcome, it.send(bob, { type: 'join' })]).toEqual([{ reason: 'cancelled' }, 'matchOver']);
});
