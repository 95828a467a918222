import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from './Form.tsx';
import { PasswordField } from './fields.tsx';

interface Props extends Pick<ComponentProps<typeof Form>, 'call' | 'send'> {
  readonly title: string;
  readonly handle: string;
  readonly note: string;
  readonly onClose: () => void;
  /** More fields. */
  readonly children?: ReactNode;
}

/** Asks for the account's password, in a field named `password`. */
export function PasswordDialog({ title, handle, note, onClose, children, ...form }: Props): ReactNode {
  const cancel = (
    <button type="button" className="button" onClick={onClose}>
      Cancel
    </button>
  );
  return (
    <Dialog label={title} onClose={onClose}>
      <h2>{title}</h2>
      <p className="muted">{note}</p>
      <Form {...form} other={cancel}>
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly type="text" name="handle" autoComplete="username" value={handle} />
        <PasswordField />
        {children}
      </Form>
    </Dialog>
  );
}
