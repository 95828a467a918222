// `lairlands/client`. What is released here stays for good.
export { Client, type ClientOptions, type Connection, type Table } from '@lairlands/client';
export type { MatchEvent, MatchView } from '@lairlands/core';
export type { Answer, NewMatch, Refused, ViewerState } from '@lairlands/protocol';
