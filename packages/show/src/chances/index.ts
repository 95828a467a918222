export type { Outlook, Reason } from './Outlook.ts';
export { outlookOf, type Position } from './outlookOf.ts';
export { favouredBy, labelOf, wordReason } from './wordReason.ts';
