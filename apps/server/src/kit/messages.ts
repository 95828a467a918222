import type { BotMode, BotPick, GameEvent, View } from '@lairlands/bots/kit';
import type { BotLevel, Mode, Modes, Seat } from '@lairlands/core';

/** A bot's file, by its full path, or a built-in level. */
export type BotSource = { readonly path: string } | { readonly level: BotLevel };

/** A bot's place in one match. */
export interface Sitting {
  readonly mode: BotMode;
  readonly rules: number;
  readonly seat: Seat;
  /** Of the bot's own dice. It must tell nothing of the match's. */
  readonly seed: string;
}

export type Question =
  | { readonly type: 'pick'; readonly options: Modes[Mode]['options']; readonly legal: BotPick[] }
  | { readonly type: 'order'; readonly view: View; readonly events: readonly GameEvent[] };

/** To a bot's thread. `sit` starts a match, and has no answer. */
export type Request = Question | ({ readonly type: 'sit' } & Sitting);

/** From a bot's thread, whose first answer says that the bot is loaded. */
export type Reply =
  /** `shown` is the value as a person would know it, and `json` is absent for what JSON cannot hold. */
  | { readonly type: 'answer'; readonly json?: string; readonly shown: string }
  | { readonly type: 'failure'; readonly message: string }
  | { readonly type: 'log'; readonly text: string };

/** Why a bot gave nothing that can be played. */
export interface Fault {
  readonly ok: false;
  readonly code: 'threw' | 'hung' | 'stopped' | 'illegal';
  /** It follows the bot's name: "threw TypeError: … at bot.js:3:7". */
  readonly message: string;
}

export function fault(code: Fault['code'], message: string): Fault {
  return { ok: false, code, message };
}
