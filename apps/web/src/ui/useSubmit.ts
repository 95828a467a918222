import { type SubmitEvent, useState } from 'react';
import type { Reply } from '../api/reply.ts';

interface Submission {
  readonly busy: boolean;
  /** Why it was refused, until the player changes something. */
  readonly problem: string | undefined;
  /** For the form's element. */
  readonly handlers: {
    readonly onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
    readonly onChange: () => void;
  };
}

/** Sends a form, once at a time. */
export function useSubmit(send: (values: FormData) => Promise<Reply<unknown>>): Submission {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const onSubmit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    const answer = await send(new FormData(event.currentTarget));
    setBusy(false);
    if (!answer.ok) setProblem(answer.message);
  };
  return { busy, problem, handlers: { onSubmit, onChange: () => setProblem(undefined) } };
}
