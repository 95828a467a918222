import { Client, type Connection } from '@lairlands/client';
import { create } from 'zustand';
import { HOME } from './addresses.ts';

export const client = new Client({ url: HOME.href, cookie: true });

export const useConnection = create<{ connection: Connection }>(() => ({ connection: 'connecting' }));

client.onConnection((connection) => useConnection.setState({ connection }));
