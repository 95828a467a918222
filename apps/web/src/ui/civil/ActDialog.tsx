import { DAY, HOUR, MINUTE } from '@lairlands/core';
import type { ModeratorAct, Suspect } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { DESK_KEY } from '../../api/moderationQueries.ts';
import { Choice, Switch } from '../Choice.tsx';
import { notify } from '../notify.ts';
import { Field, FormDialog, Quote } from './FormDialog.tsx';

/** An act before the moderator has said why, and for how long. */
export type Draft = Readonly<
  | { type: 'removeLine'; match: string; line: number }
  | { type: 'rename' | 'silence' | 'ban' | 'unsilence' | 'unban'; whom: Suspect }
  | { type: 'retitle' | 'hide'; tournament: string }
>;

export const ACTS: Readonly<Record<Draft['type'], { label: string; effect: string; done: string }>> = {
  removeLine: {
    label: 'Remove line',
    effect: 'It leaves every screen, for good.',
    done: 'The line is gone.',
  },
  rename: {
    label: 'Rename',
    effect: 'Their old names leave their matches, heroes and chat. An account signs in with its new handle.',
    done: 'They have a new name.',
  },
  silence: {
    label: 'Silence',
    effect: 'They can play, but not chat, change their name or make a tournament.',
    done: 'They are silenced.',
  },
  ban: {
    label: 'Ban',
    effect:
      'They are cut off at once, and cannot play or sign in. They could still come back as a new guest.',
    done: 'They are banned.',
  },
  unsilence: {
    label: 'Lift silence',
    effect: 'They can chat again at once.',
    done: 'The silence is lifted.',
  },
  unban: { label: 'Lift ban', effect: 'They can play again at once.', done: 'The ban is lifted.' },
  retitle: {
    label: 'Retitle',
    effect: 'The tournament goes on under its new title.',
    done: 'It has a new title.',
  },
  hide: {
    label: 'Hide',
    effect: 'It leaves the public list. Those with its link play on.',
    done: 'It is hidden.',
  },
};

const TERMS = { '1 hour': HOUR, '1 day': DAY, '1 week': 7 * DAY, 'For good': undefined };
type Term = keyof typeof TERMS;

interface Props {
  readonly draft: Draft;
  /** The line, name or title that it is about. */
  readonly quote: string;
  /** What the reason begins as. */
  readonly reason?: string;
  readonly onClose: () => void;
}

export function ActDialog({ draft, quote, reason: suggested = '', onClose }: Props): ReactNode {
  const { moderation } = useApi();
  const queries = useQueryClient();
  const [reason, setReason] = useState(suggested);
  const [text, setText] = useState('');
  const [term, setTerm] = useState<Term>('1 day');
  const [network, setNetwork] = useState(false);
  const { type } = draft;
  const { label, effect, done } = ACTS[type];

  const whole = (): ModeratorAct => {
    const ms = TERMS[term];
    const minutes = ms && ms / MINUTE;
    if (draft.type === 'removeLine') return { ...draft, reason };
    if ('tournament' in draft) return { ...draft, reason, title: text };
    return { ...draft, reason, minutes, network, name: text.trim() || undefined };
  };
  const onDone = (): void => {
    notify(done);
    void queries.invalidateQueries({ queryKey: DESK_KEY });
  };
  const isTold = type === 'rename' || type === 'silence' || type === 'ban';
  return (
    <FormDialog
      title={label}
      verb={label}
      send={() => moderation.act(whole())}
      onDone={onDone}
      onClose={onClose}
    >
      <Quote>{quote}</Quote>
      <p className="muted">{effect}</p>
      {type === 'rename' && (
        <Field label="New name" hint="or leave it to the server" value={text} onChange={setText} />
      )}
      {type === 'retitle' && (
        <Field label="New title" hint="for all to see" value={text} onChange={setText} />
      )}
      {(type === 'silence' || type === 'ban') && (
        <Choice legend="For how long?" options={Object.keys(TERMS) as Term[]} value={term} onChange={setTerm}>
          {(each) => each}
        </Choice>
      )}
      {type === 'ban' && (
        <Switch
          label="No new guests from their network"
          hint="For an hour. A whole school may share one."
          checked={network}
          onChange={setNetwork}
        />
      )}
      <Field
        label="Reason"
        hint={isTold ? 'which they will read' : 'for the log'}
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
