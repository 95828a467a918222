import { DAY, HOUR } from '@lairlands/core';
import type { AuditEntry, Greeting, OpenReport, Person } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import { Conduct } from '../../src/app/Conduct.tsx';
import { BlockedList } from '../../src/pages/guest/BlockedList.tsx';
import { BlockOrReport } from '../../src/pages/profile/BlockOrReport.tsx';
import { PlayerDialog } from '../../src/ui/civil/PlayerDialog.tsx';
import type { Examples } from '../Example.ts';
import { fakeApi, pageOf } from '../fixtures/fakeApi.ts';
import { chatFor, nameFor } from '../fixtures/longest.ts';
import { midDuel } from '../fixtures/matches.ts';
import { match, page, scene } from '../scenes.tsx';
import { click, closeDialog, see } from '../steps.ts';

const AT = Date.UTC(2099, 4, 17, 18, 30);
const TAUNT = 'Nobody wants you here. Go away.';
const SILENCE = { reason: 'Insults in chat', until: AT + DAY };
const REX: Person = { name: nameFor('Rex'), account: true, silenced: SILENCE };
const STOAT: Person = { name: nameFor('Wily Stoat'), banned: { reason: 'Spam, again and again' } };

const REPORTS: readonly OpenReport[] = [
  {
    report: 'one',
    at: AT,
    reason: 'abuse',
    note: 'It went on all match.',
    reporter: nameFor('Wren'),
    accused: REX,
    quotes: [REX.name],
    match: 'K7QM2XWD',
    line: 3,
    chat: [
      { number: 1, name: nameFor('Wren'), text: 'Good luck!', byAccused: false, removed: false },
      { number: 2, name: REX.name, text: 'You are hopeless.', byAccused: true, removed: true },
      { number: 3, name: REX.name, text: chatFor(TAUNT), byAccused: true, removed: false },
    ],
  },
  {
    report: 'two',
    at: AT - HOUR,
    reason: 'name',
    note: '',
    reporter: nameFor('Bold Heron'),
    accused: { name: nameFor('Mo'), account: true },
    quotes: ['The Wren Is A Fool Cup'],
    tournament: 'T7QM2XWD',
    chat: [],
  },
];

const LOG: readonly AuditEntry[] = [
  { entry: 4, at: AT, by: nameFor('Ada'), act: 'ban', whom: STOAT, reason: 'Spam', network: true },
  { entry: 3, at: AT, by: nameFor('Ada'), act: 'silence', whom: REX, ...SILENCE },
  {
    entry: 2,
    at: AT,
    by: nameFor('Ada'),
    act: 'removeLine',
    whom: REX,
    reason: 'Abuse',
    was: chatFor(TAUNT),
  },
  { entry: 1, at: AT - DAY, act: 'addModerator', whom: { name: nameFor('Ada') }, reason: '' },
];

function greeted(greeting: Partial<Greeting>): Partial<Api> {
  return {
    greet: async () => ({ ok: true, name: nameFor('Ada'), account: true, ...greeting }),
    moderation: {
      ...fakeApi.moderation,
      blocked: async () => ({
        ok: true,
        blocked: [REX, STOAT].map(({ name, account }) => ({ block: name, name, account })),
      }),
      reports: async () => ({ ok: true, ...pageOf(REPORTS) }),
      sanctioned: async () => ({
        ok: true,
        ...pageOf([STOAT, REX].map((person, entry) => ({ ...person, entry }))),
      }),
      log: async () => ({ ok: true, ...pageOf(LOG, 3) }),
    },
  };
}

const MODERATOR = greeted({ moderator: true });
const LINE_MENU = (
  <main>
    <PlayerDialog
      name={REX.name}
      whom={{ match: 'K7QM2XWD', line: 3 }}
      quote={chatFor(TAUNT)}
      onClose={() => {}}
    />
  </main>
);

export const CIVIL: Examples = {
  'A line’s menu': () => scene(LINE_MENU, '/', MODERATOR, see('As a moderator')),
  Reporting: () => scene(LINE_MENU, '/', {}, click('Report'), see('What is wrong?')),
  Banning: () => scene(LINE_MENU, '/', MODERATOR, click('Ban'), see('For how long?')),
  Blocked: () =>
    scene(
      <main className="page">
        <BlockedList />
        <div className="row">
          <BlockOrReport handle={REX.name} />
        </div>
      </main>,
      '/',
      greeted({}),
      see('Blocked players'),
    ),
  'Desk: reports': () => page('/moderation', MODERATOR, see('It went on')),
  'Desk: players': () => page('/moderation', MODERATOR, click('Players'), see('Lift ban')),
  'Desk: log': () => page('/moderation', MODERATOR, click('Log'), see('The operator')),
  Banned: () =>
    scene(
      <main>
        <Conduct />
      </main>,
      '/',
      greeted({ banned: SILENCE }),
      see('You are banned'),
    ),
  'Silenced in chat': () => {
    const chat = [{ number: 1, room: 'players', seat: 1, name: 'Rex', text: 'Good luck!' } as const];
    const api = greeted({ silenced: SILENCE });
    return match(
      midDuel(),
      0,
      { chat, api },
      see('You are silenced'),
      closeDialog(),
      click('Chat'),
      see('Only the players'),
    );
  },
};
