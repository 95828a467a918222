import { capitalised } from '@lairlands/core';
import type { ReactNode } from 'react';
import { prefer, usePreferences } from '../settings/preferences.ts';
import { SPEEDS, type Speed } from '../settings/tempo.ts';
import { Choice, Switch } from './Choice.tsx';
import { lazyComponent } from './lazyComponent.tsx';
import styles from './OptionsForm.module.css';

const PushSwitch = lazyComponent(async () => (await import('./PushSwitch.tsx')).PushSwitch);

const KEYS = {
  'Arrows, Enter': 'Move the cursor, and select or order',
  'Shift, arrows': 'Pan the map',
  '+, −, 0': 'Zoom in, out, and to the whole map',
  Esc: 'Clear the selection',
  N: 'Next idle unit',
  'A, S': 'The unit’s action; the hero’s skill',
  B: 'A soldier builds or pillages',
  'O, P': 'Units on duty go on now; give your plan',
  'W, M': 'Leave a Worker to work; move onto your own tile',
  'G, R, D': 'In Conquest: glory and trials; the arts; the decree',
  '1 to 8': 'Recruit, or choose in a battle',
  '1 to 6, A to H': 'In a Duel or a Delve’s fight: a die by its face; an action, along the home row',
  '7 to 9, T': 'In a Delve’s fight: a monster; a hint',
  'A to H again, T': 'In a Duel: spend the die',
  'T, L': 'Threats; their last turn',
  'Z, E': 'Undo; end the turn',
  'X, P': 'Skip a battle’s animation; play a Hunt again',
  C: 'The chronicle',
  K: 'Play or pause a replay',
};

export function OptionsForm(): ReactNode {
  const { sound, speed, hotkeys } = usePreferences();
  return (
    <div className={styles.optionsForm}>
      <Switch
        label="Sound"
        hint="Blows, building, and a chime for your turn"
        checked={sound}
        onChange={(on) => prefer({ sound: on })}
      />
      <Choice
        legend="Animation"
        options={Object.keys(SPEEDS) as Speed[]}
        value={speed}
        onChange={(chosen) => prefer({ speed: chosen })}
      >
        {capitalised}
      </Choice>
      <Switch
        label="Letter and number keys"
        hint="Turn them off if they clash with a screen reader"
        checked={hotkeys}
        onChange={(on) => prefer({ hotkeys: on })}
      />
      <PushSwitch />
      <details>
        <summary>Keys</summary>
        <dl>
          {Object.entries(KEYS).map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd className="muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}
