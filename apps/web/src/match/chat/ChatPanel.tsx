import { sideOf } from '@lairlands/core/conquest';
import { type ChatLine, type ViewerState, whyNotSay } from '@lairlands/protocol';
import { clsx } from 'clsx';
import {
  type Dispatch,
  type KeyboardEvent,
  type ReactNode,
  type SetStateAction,
  type SubmitEvent,
  use,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useGuest } from '../../api/queries.ts';
import { Icon } from '../../art/Icon.tsx';
import { isComposing } from '../../browser/typing.ts';
import { prefer, usePreferences } from '../../settings/preferences.ts';
import { PlayerDialog } from '../../ui/civil/PlayerDialog.tsx';
import { inForce, termOf } from '../../ui/civil/words.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { useFollowing } from '../../ui/useFollowing.ts';
import { SessionContext } from '../session/useSession.ts';
import styles from './ChatPanel.module.css';

interface Props {
  readonly viewerState: ViewerState;
  readonly draft: string;
  readonly setDraft: Dispatch<SetStateAction<string>>;
  readonly onClose: () => void;
}

export function ChatPanel({ viewerState, draft, setDraft, onClose }: Props): ReactNode {
  const muted = usePreferences(({ muted }) => muted);
  // There is none while a rematch opens.
  const table = use(SessionContext)?.table;
  const [problem, setProblem] = useState<string>();
  const [chosen, setChosen] = useState<ChatLine & { match: string }>();
  const silence = inForce(useGuest().data?.silenced);
  const { scroller, follow } = useFollowing();
  const panel = useRef<HTMLElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const room = viewerState.seats.length > 0 ? 'players' : 'spectators';
  const lines = muted ? [] : viewerState.chat;
  const isOwn = ({ seat }: ChatLine): boolean => seat !== undefined && viewerState.seats.includes(seat);
  useEffect(() => (field.current ?? panel.current)?.focus(), []);

  const say = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    field.current?.focus();
    const objection = whyNotSay(draft);
    setProblem(draft.trim() ? objection : undefined);
    if (objection || !table) return;
    setDraft('');
    follow();
    const answer = await table.say(draft);
    if (answer.ok) return;
    setProblem(answer.message);
    setDraft((since) => (since ? `${draft} ${since}` : draft));
  };
  // No key that is pressed in the chat reaches the game, and a character goes to the field from anywhere in it.
  const keepKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape' && !isComposing(event.nativeEvent)) onClose();
    else if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) field.current?.focus();
  };
  return (
    <>
      <section
        ref={panel}
        className={clsx(styles.chat, 'panel')}
        aria-label="Chat"
        data-drawer
        tabIndex={-1}
        onKeyDown={keepKey}
      >
        <header className="row">
          <h2>{room === 'players' ? 'Players’ chat' : 'Spectators’ chat'}</h2>
          <button type="button" className="link" onClick={() => prefer({ muted: !muted })}>
            {muted ? 'Unmute' : 'Mute'}
          </button>
          <button type="button" className="link" onClick={onClose}>
            Close
          </button>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div {...scroller} role="log" aria-label="Chat lines" tabIndex={0}>
          <p className="muted">
            {muted
              ? 'Chat is muted in all your matches.'
              : room === 'players'
                ? 'Only the players read this.'
                : 'The players can read this after the end.'}
          </p>
          {lines.map((line) => (
            <div key={line.number} className={styles.chatRow}>
              <p
                className={clsx(
                  styles.chatLine,
                  line.seat !== undefined && sideOf(line.seat),
                  isOwn(line) && styles.ownLine,
                )}
              >
                <b>
                  <PlayerName name={line.name} seat={line.seat} you={isOwn(line)} />
                </b>
                {line.room !== room && <small className="muted"> watching</small>} <bdi>{line.text}</bdi>
              </p>
              {!isOwn(line) && (
                <button
                  type="button"
                  aria-label={`Report or block ${line.name}`}
                  aria-haspopup="dialog"
                  onClick={() => setChosen({ ...line, match: viewerState.match })}
                >
                  <Icon name="flag" />
                </button>
              )}
            </div>
          ))}
        </div>
        <small className="problem" role="alert">
          {problem}
        </small>
        {silence && (
          <p className={styles.silence} role="status">
            You are silenced {termOf(silence)}: <bdi>{silence.reason}</bdi>
          </p>
        )}
        {!muted && !silence && (
          <form onSubmit={say}>
            <input
              ref={field}
              type="text"
              aria-label="Say something"
              autoComplete="off"
              value={draft}
              onChange={({ target }) => setDraft(target.value)}
            />
            <button type="submit" className="button">
              Send
            </button>
          </form>
        )}
      </section>
      {/* Outside the section, which takes every key for its field. */}
      {chosen && (
        <PlayerDialog
          name={chosen.name}
          whom={{ match: chosen.match, line: chosen.number }}
          quote={chosen.text}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
