import type { Channel, OnAir } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { Chat } from '../../match/chat/Chat.tsx';
import { ExtraToolContext } from '../../match/extraTool.ts';
import { MatchScreen } from '../../match/MatchScreen.tsx';
import { SessionContext, useLookingBack } from '../../match/session/useSession.ts';
import { useBare } from '../../ui/bare.ts';
import { useServerSession } from '../match/useServerSession.ts';
import { Ident } from './Ident.tsx';
import { Interval } from './Interval.tsx';
import { OffAir } from './OffAir.tsx';
import { Channels, TvTool } from './TvControls.tsx';
import { TvStrip } from './TvStrip.tsx';
import { useProgramme } from './useProgramme.ts';

/** A channel: the match on air as its spectators see it, and something to look at between two. */
export function TvPage({ channel }: { channel: Channel }): ReactNode {
  const [held, setHeld] = useState(false);
  const programme = useProgramme(channel, held);
  const { onAir, inBreak, refusal } = programme;
  if (refusal && !onAir)
    return (
      <OffAir title="Off air" wayOn={<Channels />}>
        {refusal.message}
      </OffAir>
    );
  return (
    <ExtraToolContext value={<TvTool channel={channel} programme={programme} />}>
      <TvStrip channel={channel} programme={programme} />
      {onAir?.match ? (
        <Aired key={onAir.match} {...{ channel, onAir, inBreak }} match={onAir.match} onHold={setHeld} />
      ) : (
        <Break channel={channel} onAir={onAir} />
      )}
    </ExtraToolContext>
  );
}

function Break({ channel, onAir }: { channel: Channel; onAir: OnAir | undefined }): ReactNode {
  return channel.tournament ? (
    <Interval code={channel.tournament} />
  ) : (
    <Ident channel={channel} onAir={onAir} />
  );
}

interface AiredProps {
  readonly channel: Channel;
  readonly onAir: OnAir;
  readonly match: string;
  readonly inBreak: boolean;
  readonly onHold: (held: boolean) => void;
}

/** The match is opened during the break, which can so say who plays. */
function Aired({ channel, onAir, match, inBreak, onHold }: AiredProps): ReactNode {
  const opened = useServerSession(match, 'spectator');
  const bare = useBare();
  if (opened?.ok === false)
    return (
      <OffAir title="This match cannot be shown" wayOn={<Channels />}>
        {opened.message}
      </OffAir>
    );
  return (
    <SessionContext value={opened?.session}>
      {!opened || inBreak ? (
        <Break channel={channel} onAir={onAir} />
      ) : bare ? (
        <MatchScreen />
      ) : (
        <Chat>
          <MatchScreen />
          <Hold onHold={onHold} />
        </Chat>
      )}
    </SessionContext>
  );
}

/** Whoever has paused, or is watching the replay, is not taken away from it. */
function Hold({ onHold }: Pick<AiredProps, 'onHold'>): ReactNode {
  const lookingBack = useLookingBack();
  useEffect(() => {
    onHold(lookingBack);
    return () => onHold(false);
  }, [lookingBack, onHold]);
  return null;
}
