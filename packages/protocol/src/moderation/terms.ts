export const CHAT_SETTINGS = ['on', 'filtered', 'off'] as const;
export type ChatSetting = (typeof CHAT_SETTINGS)[number];

export const REPORT_REASONS = ['abuse', 'name', 'spam', 'cheating', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];
