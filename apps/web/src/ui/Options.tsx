import { capitalised } from '@lairlands/core';
import { type ReactNode, useState } from 'react';
import { prefer, usePreferences } from '../settings/preferences.ts';
import { SPEEDS, type Speed } from '../settings/tempo.ts';
import { Choice, Switch } from './Choice.tsx';
import { Dialog } from './Dialog.tsx';
import { KeyButton } from './KeyButton.tsx';
import styles from './Options.module.css';

const KEYS = {
  'Arrows, Enter': 'Move the cursor, and select or order',
  Esc: 'Clear the selection',
  N: 'Next idle unit',
  'A, S': 'The unit’s action; the hero’s skill',
  'W, M': 'Leave a Worker to work; move onto your own tile',
  '1 to 4': 'Recruit, or choose in a battle',
  'T, L': 'Threats; their last turn',
  'Z, E': 'Undo; end the turn',
  'X, P': 'Skip a battle’s animation; play a Hunt again',
  K: 'Play or pause a replay',
};

export function Options(): ReactNode {
  const [open, setOpen] = useState(false);
  const { sound, speed, hotkeys } = usePreferences();
  return (
    <>
      <KeyButton hotkey="?" onClick={() => setOpen(true)}>
        Options
      </KeyButton>
      {open && (
        <Dialog label="Options and keys" className={styles.options} onClose={() => setOpen(false)}>
          <h2>Options and keys</h2>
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
          <dl>
            {Object.entries(KEYS).map(([keys, meaning]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd className="muted">{meaning}</dd>
              </div>
            ))}
          </dl>
          <button type="button" className="button" onClick={() => setOpen(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
