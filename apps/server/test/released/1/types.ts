// Every type and class that release 1 exported. `tsc` fails here when one is gone.
import type { Table } from '@lairlands/client';

export type { Agenda, Question } from '@lairlands/bots';
export type {
  Client,
  ClientOptions,
  Connection,
  ConnectionListener,
  Table,
  TableListener,
} from '@lairlands/client';
export type {
  Actor,
  Advanced,
  Annals,
  BotLevel,
  Command,
  Contender,
  Dice,
  EndReason,
  FairDice,
  Game,
  HeroPick,
  KnownDiffs,
  Match,
  MatchEvent,
  MatchSettings,
  MatchView,
  Mode,
  Modes,
  Outcome,
  Patch,
  Phase,
  Place,
  PlayerView,
  Refusal,
  RefusalCode,
  Seat,
  SeatResult,
  Standing,
  TableEvent,
  Told,
  Verdict,
  Viewer,
} from '@lairlands/core';
export type {
  Battle,
  BattleChoice,
  BattleEvent,
  BattleResult,
  Corner,
  Deed,
  DungeonCharacter,
  Fighter,
  Gremlin,
  Hero,
  HeroChoice,
  HeroKind,
  HeroProfile,
  Monster,
  MonsterKind,
  MonsterProfile,
  Odds,
  Ogre,
  Paladin,
  Position,
  Profile,
  Range,
  Skeleton,
  Skill,
  Sorceress,
  Thief,
  Warrior,
} from '@lairlands/core/battle';
export type {
  Action,
  Atlas,
  City,
  Conquest,
  ConquestEvent,
  ConquestOptions,
  ConquestPick,
  Coord,
  Duty,
  DutyStep,
  FactionKind,
  Fight,
  Figure,
  Forecast,
  Income,
  Lair,
  MapSize,
  Memory,
  Order,
  Plan,
  RecruitKind,
  Reversal,
  Side,
  SideState,
  Spoils,
  Tally,
  Terrain,
  TerrainRows,
  UnitId,
  UnitKind,
  UnitState,
  UnitStats,
  World,
} from '@lairlands/core/conquest';
export type { Duel, DuelEvent, Duellist } from '@lairlands/core/duel';
export type {
  Archer,
  ListOfUnits,
  MilitaryUnit,
  Settler,
  Tile,
  Unit,
  Warrior as RealmWarrior,
  Worker,
} from '@lairlands/core/realm';
export type {
  DiceCheck,
  MatchFile,
  MatchLog,
  Moment,
  Past,
  Reel,
  Review,
  ReviewedChoice,
  ReviewedMode,
  Witnessed,
} from '@lairlands/core/replay';
export type {
  Answer,
  Attendance,
  ChatLine,
  ChatRoom,
  ClientEvents,
  CommandMessage,
  DeviceLink,
  FileFault,
  Greeting,
  GuestRecord,
  Lobby,
  LobbyList,
  LobbyRow,
  NewMatch,
  Page,
  Pairing,
  PastMatch,
  Pulse,
  Refused,
  Said,
  SayMessage,
  ServerEvents,
  Sight,
  Tally as ProtocolTally,
  Update,
  WatchMessage,
  WholeNewMatch,
} from '@lairlands/protocol';

/** Only the type of this class is exported, so its members cannot be listed at run time. */
export type TableMembers = Pick<
  Table,
  | 'sight'
  | 'now'
  | 'listen'
  | 'until'
  | 'join'
  | 'pick'
  | 'order'
  | 'send'
  | 'say'
  | 'leave'
  | 'sync'
  | 'receive'
>;
