import type { OnAir, TvGuide } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import { BareApp } from '../../src/app/BareApp.tsx';
import { TvWindow } from '../../src/pages/home/TvWindow.tsx';
import type { Examples, Scene } from '../Example.ts';
import { fakeApi, serving } from '../fixtures/fakeApi.ts';
import { lobbyRow, newDelve } from '../fixtures/lists.ts';
import { midConquest, midDuel } from '../fixtures/matches.ts';
import { CUP, played, viewOf } from '../fixtures/tournaments.ts';
import { page, scene } from '../scenes.tsx';
import { click, see, seeElement } from '../steps.ts';

/** A channel that has shown these, one after the other. */
function airing(...programme: OnAir[]): Pick<Api, 'tv'> {
  const watch: Api['tv']['watch'] = (_, listener) => {
    const timers = programme.map((onAir, index) => setTimeout(() => listener(onAir), index * 50));
    return () => timers.forEach(clearTimeout);
  };
  return { tv: { guide: async () => ({ ok: true }), watch } };
}

function duelOnAir(): Partial<Api> {
  const duel = midDuel();
  return { ...serving(duel), ...airing({ match: duel.code, mode: 'duel', exhibition: true }) };
}

function windowOn(guide: TvGuide): Scene {
  const tv = { ...airing().tv, guide: async () => ({ ok: true as const, ...guide }) };
  const content = (
    <main className="page narrow">
      <TvWindow />
    </main>
  );
  return scene(content, '/', { tv }, seeElement('section img'));
}

export const TV: Examples = {
  'An exhibition': () => page('/tv', duelOnAir(), see('Exhibition of bots'), seeElement('[data-table]')),
  'Channels and links': () =>
    page(
      '/tv/duel',
      duelOnAir(),
      seeElement('[data-table]'),
      click('Channels'),
      click('Stream or embed it'),
      see('no controls'),
    ),
  'Looking for a match': () =>
    page('/tv/delve', airing({}), see('Looking for a match'), seeElement('main nav')),
  'A tournament between matches': () => {
    const read: Api['tournaments']['read'] = async () => ({ ok: true, ...viewOf(played('knockout', 8, 5)) });
    return page(
      `/t/${CUP}/tv`,
      { ...airing({}), tournaments: { ...fakeApi.tournaments, read } },
      seeElement('[aria-label="Bracket"]'),
    );
  },
  'No such channel': () => page('/tv/cooking', {}, see('no channel of that name')),
  'Bare view': () => {
    const duel = midDuel();
    return scene(<BareApp />, `/bare/m/${duel.code}`, serving(duel), seeElement('[data-table]'));
  },
  'Window: a Conquest': () => windowOn({ row: lobbyRow('CNQ7M2XW', midConquest()), chance: 0.63 }),
  'Window: a Delve without a chance': () =>
    windowOn({ row: lobbyRow('DVE7M2XW', newDelve()), exhibition: true }),
};
