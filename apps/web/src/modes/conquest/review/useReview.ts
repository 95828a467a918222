import type { ReviewedTurn } from '@lairlands/bots/conquest';
import { randomHex } from '@lairlands/client';
import { MINUTE, type Seat } from '@lairlands/core';
import { type Side, sideOf } from '@lairlands/core/conquest';
import type { MatchFile } from '@lairlands/core/replay';
import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createStore, type StoreApi, useStore } from 'zustand';
import { orThrow } from '../../../api/reply.ts';
import type { MatchSession } from '../../../match/session/MatchSession.ts';
import type { ReplayLoader } from '../../../match/session/ReplayLoader.ts';
import { useSession } from '../../../match/session/useSession.ts';
import type { ExplainedReview } from '../../../worker/reviewConquest.ts';
import { runInWorker } from '../../../worker/runInWorker.ts';

/** Where the reader is in a match's review. */
interface Bookmark {
  /** A forged file shares its code with the real match, so answers are kept by session. */
  readonly key: string;
  /** The side that the reader has chosen to go over. */
  readonly seat?: Seat;
  /** Which of a turn's differences the map points at. */
  readonly pointed: number;
}

export interface Reviewing {
  /** Only once the replay of a finished match has loaded, so that nothing here is of help during one. */
  readonly available: boolean;
  readonly seat: Seat;
  /** The side that is spoken to as "you". */
  readonly reader: Side | undefined;
  readonly query: UseQueryResult<ExplainedReview>;
  /** The reviewed turn at whose start the replay rests. */
  readonly onMap: ReviewedTurn | undefined;
  readonly pointed: number;
  choose(seat: Seat): void;
  point(difference: number): void;
  /** Under fog, through the eyes of the side that played it. */
  show(turn: ReviewedTurn): void;
}

function newBookmark(): StoreApi<Bookmark> {
  return createStore(() => ({ key: randomHex(8), pointed: 0 }));
}

async function review(loader: ReplayLoader, seat: Seat): Promise<ExplainedReview> {
  const { file } = await orThrow<{ file: MatchFile }>(loader.file());
  const asked = runInWorker('reviewConquest', file as MatchFile<'conquest'>, seat);
  return (await orThrow<{ result: ExplainedReview }>(asked)).result;
}

/** A player's own, and for a spectator the loser's. */
function firstSeat({ table }: MatchSession<'conquest'>): Seat {
  const { viewer, view } = table.state;
  return viewer === 'spectator' ? 1 - (view.outcome?.winner ?? 1) : viewer;
}

export function useReview(): Reviewing {
  const session = useSession<'conquest'>();
  const { loader, player, table } = session;
  const bookmark = session.partsOf(newBookmark);
  const { key, seat = firstSeat(session), pointed } = useStore(bookmark);
  const available = useStore(
    loader.store,
    ({ replay }) => replay?.moments.at(-1)?.view.outcome !== undefined,
  );
  const resting = useStore(player.store, ({ at, running }) => (running ? undefined : at));
  const query = useQuery({
    queryKey: ['conquestReview', key, seat],
    queryFn: available ? () => review(loader, seat) : skipToken,
    staleTime: 'static',
    gcTime: 5 * MINUTE,
  });
  const { viewer } = table.state;
  return {
    available,
    seat,
    reader: viewer === 'spectator' ? undefined : sideOf(viewer),
    query,
    onMap: query.data?.turns.find(({ moment }) => moment === resting),
    pointed,
    choose: (chosen) => bookmark.setState({ seat: chosen, pointed: 0 }),
    point: (difference) => bookmark.setState({ pointed: difference }),
    show: ({ moment, view }) => {
      bookmark.setState({ pointed: 0 });
      player.setRunning(false);
      void player.open(moment, view.seenBy ? seat : 'spectator');
    },
  };
}
