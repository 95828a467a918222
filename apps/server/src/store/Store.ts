import { sql } from 'kysely';
import { AccountStore } from './accounts/AccountStore.ts';
import { BlockStore } from './accounts/BlockStore.ts';
import { BotStore } from './accounts/BotStore.ts';
import { PasskeyStore } from './accounts/PasskeyStore.ts';
import { PlaceStore } from './accounts/PlaceStore.ts';
import { SessionStore } from './accounts/SessionStore.ts';
import { ChatStore } from './ChatStore.ts';
import { DailyStore } from './delves/DailyStore.ts';
import { DelveRecordStore } from './delves/DelveRecordStore.ts';
import { ChallengeStore } from './friends/ChallengeStore.ts';
import { FollowStore } from './friends/FollowStore.ts';
import { PushStore } from './friends/PushStore.ts';
import { GuestStore } from './GuestStore.ts';
import type { InsertSteps } from './insertSteps.ts';
import { Log } from './Log.ts';
import { MatchIndex } from './MatchIndex.ts';
import { AuditLog } from './moderation/AuditLog.ts';
import { ModeratorStore } from './moderation/ModeratorStore.ts';
import { ReportStore } from './moderation/ReportStore.ts';
import { SanctionStore } from './moderation/SanctionStore.ts';
import { PresenceStore } from './PresenceStore.ts';
import { PackStore } from './packs/PackStore.ts';
import { ErasureStore } from './privacy/ErasureStore.ts';
import { RetentionStore } from './privacy/RetentionStore.ts';
import { RecordStore } from './RecordStore.ts';
import { ProfileStore } from './ratings/ProfileStore.ts';
import { RatedSeekerStore } from './ratings/RatedSeekerStore.ts';
import { RatingStore } from './ratings/RatingStore.ts';
import { SeekerStore } from './SeekerStore.ts';
import { StepRows } from './StepRows.ts';
import { StepWriter } from './StepWriter.ts';
import { ChannelStore } from './shows/ChannelStore.ts';
import { ExhibitionStore } from './shows/ExhibitionStore.ts';
import { GuessStore } from './shows/GuessStore.ts';
import type { Database } from './Tables.ts';
import { TournamentStore } from './tournaments/TournamentStore.ts';

/** All that the server keeps. */
export class Store {
  readonly db: Database;
  readonly log: Log;
  readonly packs: PackStore;
  readonly retention: RetentionStore;
  readonly matches: MatchIndex;
  readonly guests: GuestStore;
  readonly accounts: AccountStore;
  readonly bots: BotStore;
  readonly sessions: SessionStore;
  readonly passkeys: PasskeyStore;
  readonly places: PlaceStore;
  readonly blocks: BlockStore;
  readonly records: RecordStore;
  readonly ratings: RatingStore;
  readonly profiles: ProfileStore;
  readonly delves: DelveRecordStore;
  readonly dailies: DailyStore;
  readonly tournaments: TournamentStore;
  readonly chat: ChatStore;
  readonly guesses: GuessStore;
  readonly channels: ChannelStore;
  readonly exhibitions: ExhibitionStore;
  readonly moderators: ModeratorStore;
  readonly sanctions: SanctionStore;
  readonly reports: ReportStore;
  readonly audit: AuditLog;
  readonly erasures: ErasureStore;
  readonly follows: FollowStore;
  readonly challenges: ChallengeStore;
  readonly push: PushStore;
  readonly seekers: SeekerStore;
  readonly ratedSeekers: RatedSeekerStore;
  readonly presence: PresenceStore;

  constructor(db: Database, insertSteps: InsertSteps) {
    this.db = db;
    const rows = new StepRows(db);
    this.log = new Log(db, rows, new StepWriter(db, insertSteps));
    this.packs = new PackStore(db, rows);
    this.retention = new RetentionStore(db);
    this.matches = new MatchIndex(db);
    this.guests = new GuestStore(db);
    this.accounts = new AccountStore(db);
    this.bots = new BotStore(db);
    this.sessions = new SessionStore(db);
    this.passkeys = new PasskeyStore(db);
    this.places = new PlaceStore(db);
    this.blocks = new BlockStore(db);
    this.records = new RecordStore(db);
    this.ratings = new RatingStore(db);
    this.profiles = new ProfileStore(db);
    this.delves = new DelveRecordStore(db);
    this.dailies = new DailyStore(db);
    this.tournaments = new TournamentStore(db);
    this.chat = new ChatStore(db);
    this.guesses = new GuessStore(db);
    this.channels = new ChannelStore(db);
    this.exhibitions = new ExhibitionStore(db);
    this.moderators = new ModeratorStore(db);
    this.sanctions = new SanctionStore(db);
    this.reports = new ReportStore(db);
    this.audit = new AuditLog(db);
    this.erasures = new ErasureStore(db);
    this.follows = new FollowStore(db);
    this.challenges = new ChallengeStore(db);
    this.push = new PushStore(db);
    this.seekers = new SeekerStore(db);
    this.ratedSeekers = new RatedSeekerStore(db);
    this.presence = new PresenceStore(db);
  }

  /** Notes a sign of life, counts a silence of over `outageMs` before it as downtime, and gives all downtime. */
  async beat(now: number, outageMs: number): Promise<number> {
    const gap = sql<number>`(excluded.alive_at - uptime.alive_at)`;
    const { downtime } = await this.db
      .insertInto('uptime')
      .values({ id: 1, alive_at: now, downtime: 0 })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({
          downtime: sql`uptime.downtime + case when ${gap} > ${outageMs} then ${gap} else 0 end`,
          alive_at: sql`case when ${gap} > 0 then excluded.alive_at else uptime.alive_at end`,
        }),
      )
      .returning('downtime')
      .executeTakeFirstOrThrow();
    return downtime;
  }

  /** When a node last gave a sign of life, by its clock. */
  async lastBeat(): Promise<number> {
    return (await this.db.selectFrom('uptime').select('alive_at').executeTakeFirst())?.alive_at ?? 0;
  }

  async close(): Promise<void> {
    await this.log.drain();
    await this.db.destroy();
  }
}
