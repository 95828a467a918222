export const DAY_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
export const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
