export type { Duty } from '../state.ts';
export { describePeril } from './describePeril.ts';
export { type DutyStep, fallowLand, routeTo, stepOfDuty, unitsTakenBack } from './duties.ts';
export { exposureOf, type Forecast, forecast } from './forecast.ts';
export { nextTurn } from './nextTurn.ts';
export { type Peril, perilsOf } from './perils.ts';
export { type Plan, plansOf } from './plans.ts';
export { strikeZone } from './reach.ts';
export { threatsTo } from './threat.ts';
