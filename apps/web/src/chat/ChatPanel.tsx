import { type Sight, whyNotSay } from '@lairlands/protocol';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useMatch } from '../match/matchStore.ts';
import { prefer, usePreferences } from '../preferences.ts';

export function ChatPanel({
  sight,
  takeFocus,
  onClose,
}: {
  sight: Sight;
  takeFocus: boolean;
  onClose: () => void;
}): ReactNode {
  const muted = usePreferences(({ muted }) => muted);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const room = sight.seats.length > 0 ? 'players' : 'spectators';
  const lines = muted ? [] : sight.chat;
  useEffect(() => {
    if (lines.length > 0 || problem) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.length, problem]);
  useEffect(() => {
    if (takeFocus) field.current?.focus();
  }, [takeFocus]);

  const say = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const objection = whyNotSay(typed);
    setProblem(typed.trim() ? objection : undefined);
    if (objection) return;
    setTyped('');
    const answer = await useMatch.getState().table?.say(typed);
    if (!answer || answer.ok) return;
    setProblem(answer.message);
    setTyped((since) => since || typed);
  };
  return (
    <section className="chat panel" aria-label="Chat" onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <header className="row">
        <h2 className="label">{room === 'players' ? 'Players’ chat' : 'Spectators’ chat'}</h2>
        <button type="button" className="link" onClick={() => prefer({ muted: !muted })}>
          {muted ? 'Unmute' : 'Mute'}
        </button>
        <button type="button" className="link" onClick={onClose}>
          Close
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div ref={log} role="log" aria-label="Chat lines" tabIndex={0}>
        <p className="muted">
          {muted
            ? 'Chat is muted in all your matches.'
            : room === 'players'
              ? 'Only the players read this.'
              : 'The players can read this after the end.'}
        </p>
        {lines.map((line) => (
          <p key={line.number}>
            <b>
              <bdi>{line.name}</bdi>
            </b>
            {line.room !== room && <small className="muted"> watching</small>} <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <small className="problem" role="alert">
        {problem}
      </small>
      {!muted && (
        <form onSubmit={say}>
          <input
            ref={field}
            type="text"
            aria-label="Say something"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <button type="submit" className="button">
            Send
          </button>
        </form>
      )}
    </section>
  );
}
