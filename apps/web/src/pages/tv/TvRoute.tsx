import { channelName } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { channelIn } from './channels.ts';
import { OffAir } from './OffAir.tsx';
import { Channels } from './TvControls.tsx';
import { TvPage } from './TvPage.tsx';
import { useAttention } from './useAttention.ts';

export function TvRoute(): ReactNode {
  const channel = channelIn(useParams());
  const attended = useAttention();
  if (!channel)
    return (
      <OffAir title="No such channel" wayOn={<Channels />}>
        Lairlands TV has no channel of that name.
      </OffAir>
    );
  if (!attended) return <OffAir title="Lairlands TV">It comes back on when you do.</OffAir>;
  return <TvPage key={channelName(channel)} channel={channel} />;
}
