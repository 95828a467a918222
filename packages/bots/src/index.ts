export { Agenda } from './Agenda.ts';
export { planTurn } from './conquest/planTurn.ts';
export { PLANS, PLANS_OF_AGES } from './conquest/Style.ts';
export { pauseAfter } from './pace.ts';
export { hasBots, mindOf, type Question, think } from './think.ts';
