import { fail, type Refused } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useConnection } from '../../src/api/connection.ts';
import { ArmedButton } from '../../src/ui/ArmedButton.tsx';
import { Choice, Switch } from '../../src/ui/Choice.tsx';
import { ConfirmButton } from '../../src/ui/Confirm.tsx';
import { CopyField } from '../../src/ui/CopyField.tsx';
import { CrashGuard } from '../../src/ui/CrashGuard.tsx';
import { KeyButton } from '../../src/ui/KeyButton.tsx';
import { PageFailure } from '../../src/ui/LoadFailure.tsx';
import { Meter } from '../../src/ui/Meter.tsx';
import { notify } from '../../src/ui/notify.ts';
import { Pager } from '../../src/ui/Pager.tsx';
import { PartFailure } from '../../src/ui/PartFailure.tsx';
import { PlayerName } from '../../src/ui/PlayerName.tsx';
import { Stats } from '../../src/ui/Stats.tsx';
import type { Examples, Scene } from '../Example.ts';
import { StagedCrash } from '../frame/StagedCrash.ts';
import { page, parts, scene } from '../scenes.tsx';
import { click, see } from '../steps.ts';
import { Row } from './Row.tsx';

const LOOKS = ['button', 'button main', 'button display', 'link'];

function Choices(): ReactNode {
  const [size, setSize] = useState('Medium');
  const [on, setOn] = useState(true);
  return (
    <>
      <Choice legend="Size" options={['Small', 'Medium', 'Large']} value={size} onChange={setSize}>
        {(option) => option}
      </Choice>
      <Switch label="With a hint" hint="What it changes" checked={on} onChange={setOn} />
      <Switch label="Its opposite" checked={!on} onChange={(off) => setOn(!off)} />
    </>
  );
}

function Broken(): ReactNode {
  throw new StagedCrash();
}

function connection(state: 'connected' | 'reconnecting' | 'outdated', refusal?: Refused): Scene {
  return page('/', {}, () => useConnection.setState({ connection: state, refusal }));
}

export const PARTS: Examples = {
  Buttons: () =>
    parts(
      LOOKS.map((look) => (
        <Row key={look}>
          <button type="button" className={look}>
            {look}
          </button>
          <button type="button" className={look} disabled>
            Disabled
          </button>
          <KeyButton hotkey="K" className={look}>
            With a key
          </KeyButton>
          <ArmedButton className={look}>Armed late</ArmedButton>
        </Row>
      )),
    ),
  Choices: () => parts(<Choices />),
  'Copy field': () => parts(<CopyField label="Link" value="https://lairlands.example/m/K7QM2XWD" />),
  'Confirming dialog': () =>
    parts(
      <ConfirmButton label="Resign" question="Give up this match?" className="button" onConfirm={() => {}} />,
      click('Resign'),
      see('Not yet'),
    ),
  'Options dialog': () => page('/', {}, click('Options'), see('Notifications')),
  'Meters and stats': () =>
    parts(
      <>
        {[0, 15, 60, 100].map((value) => (
          <div key={value}>
            {value} of 100 <Meter value={value} max={100} />
          </div>
        ))}
        <Stats of={{ HP: 125, Speed: 4, Hit: '80%', Damage: '35–60' }} />
      </>,
    ),
  Pager: () =>
    parts(
      [0, 1, 2].map((at) => (
        <Pager key={at} of={`list ${at}`} at={{ rows: [], page: at, pages: 3 }} onTurn={() => {}} />
      )),
    ),
  'Player names': () =>
    parts(
      <Row>
        <PlayerName name="Ada" />
        <PlayerName name="Ada" seat={0} you />
        <PlayerName name="Squire" seat={1} bot />
        <PlayerName name="ليلى" seat={1} />
      </Row>,
    ),
  Notice: () => page('/', {}, () => notify('Every unit has its orders.')),
  'Notice: reconnecting': () => connection('reconnecting'),
  'Notice: server failing': () => connection('connected', fail('notSaved')),
  'Notice: cookies blocked': () => connection('reconnecting', fail('cookiesBlocked')),
  'Notice: outdated': () => connection('outdated'),
  'Load failure: page': () => scene(<PageFailure />),
  'Load failure: part': () => parts(<PartFailure />),
  'Crash: page': () =>
    scene(
      <CrashGuard>
        <Broken />
      </CrashGuard>,
    ),
  'Crash: part': () =>
    parts(
      <CrashGuard part="map">
        <Broken />
      </CrashGuard>,
    ),
};
