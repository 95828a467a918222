import { type Answer, type BotToken, LIMITS } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { HOME } from '../../browser/addresses.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from './Form.tsx';
import { HandleField } from './fields.tsx';

interface Closable {
  readonly onClose: () => void;
}

export function NewBotDialog({
  add,
  onClose,
}: Closable & { add: (handle: string) => Promise<Answer> }): ReactNode {
  const cancel = (
    <button type="button" className="button" onClick={onClose}>
      Cancel
    </button>
  );
  return (
    <Dialog label="Add a bot" onClose={onClose}>
      <h2>Add a bot</h2>
      <Form call="Add it" send={(typed) => add(typed('bot'))} other={cancel}>
        <HandleField
          label="The bot’s handle"
          name="bot"
          autoComplete="off"
          hint={`${LIMITS.shortestHandle} to ${LIMITS.handleLength} letters, digits, _ or -. Everyone sees it, and that the bot is yours.`}
        />
      </Form>
    </Dialog>
  );
}

export function TokenDialog({ handle, token, onClose }: Closable & BotToken): ReactNode {
  return (
    <Dialog label="Take your bot online" onClose={onClose}>
      <h2>
        Take <bdi translate="no">{handle}</bdi> online
      </h2>
      <p>
        Run this in the folder that has Lairlands and your <code>bot.js</code>. The package’s{' '}
        <code>docs/write-a-bot.md</code> starts from an empty one.
      </p>
      <CopyField
        label="Command"
        call="Copy the command"
        value={`npx lairlands bot bot.js --url ${HOME.href} --token ${token}`}
      />
      <CopyField quiet label="Token" call="Copy only the token" value={token} />
      <p className="muted">
        The token is shown only once. Whoever has it can play as this bot, and can do nothing to your account.
      </p>
      <button type="button" className="button" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
