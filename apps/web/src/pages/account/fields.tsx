import { LIMITS } from '@lairlands/protocol';
import type { ComponentProps, ReactNode } from 'react';
import { Field } from './Form.tsx';

export function HandleField(props: Partial<ComponentProps<typeof Field>>): ReactNode {
  return <Field label="Handle" name="handle" autoComplete="username" dir="auto" {...props} />;
}

export function PasswordField(): ReactNode {
  return <Field secret label="Password" name="password" autoComplete="current-password" />;
}

export function NewPasswordField({ label = 'New password' }: { label?: string }): ReactNode {
  const hint = `At least ${LIMITS.shortestPassword} characters. A few unrelated words are strong.`;
  return <Field secret label={label} name="newPassword" autoComplete="new-password" hint={hint} />;
}
