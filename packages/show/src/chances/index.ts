export type { Outlook, Reason } from './Outlook.ts';
export { outlookOf, type Position } from './outlookOf.ts';
export { percentsOf } from './percentsOf.ts';
export { favouredBy, labelOf, wordReason } from './wordReason.ts';
