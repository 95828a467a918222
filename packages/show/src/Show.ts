import { gameOf, type MatchEvent, type MatchView } from '@lairlands/core';
import { outlookOf } from './chances/index.ts';
import { Commentator } from './commentary/Commentator.ts';
import type { ShowState } from './ShowState.ts';

/** More than the longest Delve has. Beyond it only the end is added. */
const MOST_POINTS = 400;

/** A Delve's fight ends in the middle of a turn, so its stage counts too. */
function stageOf({ mode, game }: MatchView): string | undefined {
  return mode === 'delve' ? (game as MatchView<'delve'>['game'])?.stage.type : undefined;
}

/**
 * Follows a match as its spectators see it. It is handed nothing else, so it can give nothing away.
 * It looks at the position only as a turn begins and at the end. By then nothing before can be undone, and it makes no
 * difference whether the turn came step by step or, as under fog, in one piece.
 */
export class Show {
  readonly #commentator = new Commentator();
  #state: ShowState = { curve: [], remarks: [] };
  #told = 0;
  /** Since the position was last looked at. */
  #events: MatchEvent[] = [];
  #last: { readonly turn: number; readonly stage?: string; readonly isOver: boolean } | undefined;

  /** The same object until something in it changes. */
  get state(): ShowState {
    return this.#state;
  }

  /** Takes each change of the spectators' view from the first on, with the events that came with it. */
  follow(view: MatchView, events: readonly MatchEvent[]): void {
    if (this.#last?.isOver) return;
    this.#told += events.length;
    for (const event of events) this.#events.push(event);
    if (!view.game) return;
    const game = gameOf(view);
    const { number: turn, seat } = game.turn(view.game as never);
    const [stage, isOver] = [stageOf(view), view.outcome !== undefined];
    if (turn === this.#last?.turn && stage === this.#last.stage && !isOver) return;
    this.#last = { turn, stage, isOver };

    const { curve, remarks } = this.#state;
    const mark = { told: this.#told, round: game.standing(view.game).round };
    const outlook = outlookOf(view);
    const said = this.#commentator.remarksOn({ view, turn, mark, outlook, events: this.#events });
    this.#events = [];
    const isPlotted =
      isOver || (curve.length < MOST_POINTS && (!stage || stage === 'fight' || stage === 'doors'));
    this.#state = {
      ...(outlook && { outlook }),
      curve: outlook && isPlotted ? [...curve, { ...mark, turn, seat, chance: outlook.chance }] : curve,
      remarks: said.length > 0 ? [...remarks, ...said] : remarks,
    };
  }
}
