import { networkInterfaces } from 'node:os';
import type { Settings } from './settings.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost|127\..*|::1)$/;

export function urlAt(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function welcome(
  { HOST, DATA_DIR, DATABASE_URL, REDIS_URL, TRUST_PROXY }: Settings,
  port: number,
): string[] {
  const open = EVERY_INTERFACE.includes(HOST);
  const store = DATABASE_URL
    ? `PostgreSQL, ${REDIS_URL ? 'shared with other nodes through Redis' : 'for one node: more need REDIS_URL'}`
    : DATA_DIR;
  const lines = [
    `Lairlands is ready at ${urlAt(open ? 'localhost' : HOST, port)}`,
    `Matches are kept in ${store}`,
  ];
  if (TRUST_PROXY > 0) return lines;
  if (open)
    lines.push(
      ...lanAddresses().map((address) => `A friend on your network can open ${urlAt(address, port)}`),
    );
  if (LOOPBACK.test(HOST)) lines.push('To let in a friend on your network, start it with HOST=0.0.0.0');
  return lines;
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
