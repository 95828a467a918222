import type { ComponentProps, ReactNode } from 'react';
import { useArming } from './useArming.ts';

/** Takes no press in its first moment. Each early one starts that moment again, so a run of taps never gets through. */
export function ArmedButton({ onClick, ...props }: ComponentProps<'button'>): ReactNode {
  const { armed, putOff } = useArming();
  return (
    <button type="button" aria-disabled={!armed || undefined} onClick={armed ? onClick : putOff} {...props} />
  );
}
