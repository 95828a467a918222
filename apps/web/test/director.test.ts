import { expect, test } from 'vitest';
import { Director } from '../src/modes/conquest/map/camera/Director.ts';
import { bestShot } from '../src/modes/conquest/map/camera/shots.ts';

const archer = { side: 'blue', kind: 'archer', at: 'b2' } as const;
const victim = { side: 'red', kind: 'worker', at: 'd2' } as const;
const struck = { type: 'struck', unit: archer, target: victim, amount: 20, hp: 0 } as const;
const killed = { type: 'killed', unit: victim } as const;
const moved = (to: string) => ({ type: 'moved', unit: { ...archer, at: 'h8' }, to }) as const;

/** A director whose camera sees only what it last framed. */
function directing() {
  const frames: string[] = [];
  let framed: readonly string[] = [];
  let now = 0;
  const timers = new Set<{ at: number; callback: () => void }>();
  const director = new Director(
    {
      shows: (tiles) => tiles.every((at) => framed.includes(at)),
      frame: (tiles, close) => {
        framed = tiles;
        frames.push(`${close ? 'close' : 'wide'} ${tiles[0]}`);
      },
    },
    (callback, ms) => {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  );
  const pass = (ms: number) => {
    for (const end = now + ms; now < end; ) {
      now += 100;
      for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.callback();
    }
  };
  const see = (...events) => director.see(bestShot(events));
  return { director, frames, pass, see };
}

test('the Dragon’s waking takes the camera from a fight', () => {
  const woke = { type: 'wildCame', wild: { kind: 'dragon', at: 'g6' }, from: 'g7' } as const;
  expect(bestShot([woke, struck])).toEqual({ kind: 'climax', tiles: ['g7'] });
});

test('the camera lingers on a kill, and then goes to the latest move', () => {
  const { frames, pass, see } = directing();
  see(struck, killed);
  see(moved('h9'));
  see(moved('i9'));
  pass(2300);
  expect(frames).toEqual(['close d2']);
  pass(100);
  expect(frames).toEqual(['close d2', 'wide i9']);
});

test('a blow cuts a move short, and the camera pulls back when the fight is over', () => {
  const { frames, pass, see } = directing();
  see(moved('h9'));
  see(struck);
  pass(1500);
  see(struck);
  pass(3400);
  expect(frames).toEqual(['wide h9', 'close d2']);
  pass(100);
  expect(frames.at(-1)).toBe('wide d2');
});

test('a second kill is not lost to the moves after it', () => {
  const { frames, pass, see } = directing();
  see(killed);
  see({ ...killed, unit: archer });
  see(moved('h9'));
  pass(2400);
  expect(frames).toEqual(['close d2', 'close b2']);
});

test('a camera that is taken over stays put, and is handed back to where the action has gone', () => {
  const { director, frames, pass, see } = directing();
  see(killed);
  director.takeOver();
  see(moved('h9'));
  pass(10_000);
  expect(frames).toEqual(['close d2']);
  director.handBack();
  expect(frames.at(-1)).toBe('wide h9');
});
