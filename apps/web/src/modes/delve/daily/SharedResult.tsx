import type { ViewerState } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { linkTo } from '../../../browser/addresses.ts';
import { CopyField } from '../../../ui/CopyField.tsx';
import { resultText } from './resultText.ts';

/** Shows only to the player of a finished daily run. */
export function SharedResult({
  viewerState: { view, viewer },
}: {
  viewerState: ViewerState<'delve'>;
}): ReactNode {
  const { game, options, outcome } = view;
  if (!game || !options.daily || !outcome || viewer === 'spectator') return null;
  return (
    <CopyField
      label="Your result"
      call="Copy your result"
      quiet
      summary="It spoils nothing. See the text"
      value={resultText(game, options.daily, linkTo('/daily'))}
    />
  );
}
