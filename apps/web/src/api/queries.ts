import { create } from 'zustand';
import { client } from './connection.ts';

export const useGuest = create<{ name?: string }>(() => ({}));

async function learnName(): Promise<void> {
  const greeting = await client.greet();
  if (greeting.ok) useGuest.setState({ name: greeting.name });
}

void learnName();
client.onConnection((connection) => connection === 'connected' && void learnName());
