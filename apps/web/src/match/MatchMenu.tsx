import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { linkTo, profilePath } from '../browser/addresses.ts';
import { type Confirmable, ConfirmDialog } from '../ui/Confirm.tsx';
import { PlayerDialog } from '../ui/civil/PlayerDialog.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { OptionsForm } from '../ui/OptionsForm.tsx';
import { DiceDialog } from './dice/DiceDialog.tsx';
import { diplomacyOf } from './diplomacyOf.ts';
import styles from './MatchMenu.module.css';
import { ShareBox } from './ShareBox.tsx';
import { usePresent, useSeated } from './session/useSession.ts';
import { ToolButton } from './ToolButton.tsx';
import { TournamentLink } from './TournamentLink.tsx';

interface Props {
  /** The mode's own ways to end the match. */
  readonly endings?: readonly Confirmable[];
}

/** All that a match offers besides playing it. Each choice takes the menu's place. */
export function MatchMenu({ endings }: Props): ReactNode {
  const [open, setOpen] = useState<string>();
  return (
    <>
      <ToolButton
        icon="menu"
        label="Menu"
        hotkey="?"
        aria-haspopup="dialog"
        onClick={() => setOpen('Menu')}
      />
      {open && <MenuDialogs endings={endings} open={open} setOpen={setOpen} />}
    </>
  );
}

interface DialogsProps extends Props {
  readonly open: string;
  readonly setOpen: (label: string | undefined) => void;
}

/** Apart from the button, so that a closed menu does not follow the match. */
function MenuDialogs({ endings = [], open, setOpen }: DialogsProps): ReactNode {
  const seated = useSeated();
  const present = usePresent();
  const close = (): void => setOpen(undefined);
  const diplomacy = [...diplomacyOf({ ...seated, viewerState: present }), ...endings];
  const asked = diplomacy.find(({ label }) => label === open);
  const choices = [
    ...diplomacy.map(({ label }) => label),
    ...(seated.table.offline ? [] : ['Share', 'Dice']),
  ];
  const others = present.view.players.flatMap(({ name, bot, account }, seat) =>
    bot || seated.table.offline || present.seats.includes(seat)
      ? []
      : { name, account, seat, key: `Player ${seat}` },
  );
  const chosen = others.find(({ key }) => key === open);
  return (
    <>
      {open === 'Menu' && (
        <Dialog label="Menu" className={styles.matchMenu} onClose={close}>
          <header className="row">
            <h2>Menu</h2>
            <button type="button" className="button" onClick={close}>
              Close
            </button>
          </header>
          {present.view.tournament && <TournamentLink tie={present.view.tournament} />}
          {present.view.drawOffer === present.viewer && <p className="muted">Draw on offer</p>}
          <div className={styles.menuChoices}>
            {choices.map((choice) => (
              <button key={choice} type="button" className="button" onClick={() => setOpen(choice)}>
                {choice}
              </button>
            ))}
            {/* In a new tab, so that the match stays in view. */}
            <a className="button" href={`rules?of=${present.view.mode}`} target="_blank" rel="noopener">
              Rules
            </a>
            <Link className="button" href="/">
              Home
            </Link>
          </div>
          {others
            .filter(({ account }) => account)
            .map(({ name, key }) => (
              <a
                key={key}
                className={clsx('button', styles.otherPlayer)}
                href={linkTo(profilePath(name))}
                target="_blank"
                rel="noopener"
              >
                <span>
                  Profile of <bdi translate="no">{name}</bdi>
                </span>
              </a>
            ))}
          {others.map(({ name, key }) => (
            <button
              key={key}
              type="button"
              className={clsx('button', styles.otherPlayer)}
              onClick={() => setOpen(key)}
            >
              <span>
                Report or block <bdi translate="no">{name}</bdi>
              </span>
            </button>
          ))}
          <OptionsForm />
        </Dialog>
      )}
      {asked && <ConfirmDialog {...asked} onClose={close} />}
      {chosen && (
        <PlayerDialog name={chosen.name} whom={{ match: present.match, seat: chosen.seat }} onClose={close} />
      )}
      {open === 'Dice' && <DiceDialog viewerState={present} onClose={close} />}
      {open === 'Share' && (
        <Dialog label="Share this match" onClose={close}>
          <h2>Share this match</h2>
          <ShareBox code={present.match} />
          <button type="button" className="button" onClick={close}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
