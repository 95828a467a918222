import type { ComponentProps, ReactNode } from 'react';
import { useArming } from './useArming.ts';

interface Props extends ComponentProps<'button'> {
  /** The player asked for it, so a second press is meant. */
  readonly asked?: boolean;
}

/** Takes no press in its first moment. Unless asked for, each early one starts that moment again, so a run of taps never gets through. */
export function ArmedButton({ onClick, asked = false, ...props }: Props): ReactNode {
  const { armed, putOff } = useArming();
  return (
    <button
      type="button"
      aria-disabled={!armed || undefined}
      onClick={armed ? onClick : asked ? undefined : putOff}
      {...props}
    />
  );
}
