import type { Art } from '@lairlands/core/conquest';
import { artRow } from '@lairlands/core/conquest/arts';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { CourtIcon } from '../court/CourtIcon.tsx';
import { giveInPlace } from '../court/giveInPlace.ts';
import { Sheet } from '../court/Sheet.tsx';
import type { Command } from '../useCommand.ts';
import { ArtGrid, ArtSummary } from './ArtGrid.tsx';
import { likeliest, offersOf } from './offers.ts';

interface Props {
  readonly command: Command;
  /** The art that is chosen when it opens. */
  readonly first?: Art;
  /** For a decree that teaches an art, at a `share` of its price. Its words come before the arts. */
  readonly oracle?: { readonly title: string; readonly icon: ReactNode; readonly share: number };
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function ArtsSheet({ command, first, oracle, onClose, children }: Props): ReactNode {
  const { state, side: reader, mayOrder } = command;
  const reading = { state, reader };
  const offers = offersOf(reading, mayOrder, oracle?.share);
  const [art, setArt] = useState(() => first ?? likeliest(reading, offers)?.art);
  const offer = offers.find((each) => each.art === art);
  if (!offer) return null;
  const player = state.outcome ? undefined : reader;
  return (
    <Sheet
      wide
      title={oracle?.title ?? 'Arts'}
      icon={oracle?.icon ?? <CourtIcon name="arts" />}
      aside={
        player && (
          <span>
            {!oracle && <span className="muted">One a turn · </span>}
            <Icon name="gold" /> <b>{state.sides[player].gold}</b> gold
          </span>
        )
      }
      summary={<ArtSummary offer={offer} {...reading} />}
      deed={
        player && {
          label: `Learn ${artRow(state, offer.art).title}`,
          disabled: offer.hindrance !== undefined,
          onDo: () => giveInPlace(command, offer.order),
        }
      }
      onClose={onClose}
    >
      {children}
      <ArtGrid offers={offers} chosen={offer.art} onChoose={setArt} {...reading} />
    </Sheet>
  );
}
