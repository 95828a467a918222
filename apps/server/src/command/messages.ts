import { networkInterfaces } from 'node:os';
import type { Settings } from './settings.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost|127\..*|::1)$/;

export function welcome({ host, port, dataDir }: Settings): string {
  const url = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
  const open = EVERY_INTERFACE.includes(host);
  const lines = [`Lairlands is ready at ${url(open ? 'localhost' : host)}`, `Matches are kept in ${dataDir}`];
  if (open)
    lines.push(...lanAddresses().map((address) => `A friend on your network can open ${url(address)}`));
  if (LOOPBACK.test(host)) lines.push('To let in a friend on your network, start it with HOST=0.0.0.0');
  return lines.join('\n');
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export function cannotListen(error: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what uses it, or set PORT to another.`;
  if (error.code === 'EACCES') return `Port ${port} is not allowed for this user. Set PORT to another.`;
  return `Cannot listen on ${host} (${error.code ?? error.message}). Set HOST to an address of this machine.`;
}

export function cannotStore(error: NodeJS.ErrnoException, { dataDir }: Settings): string {
  return `Cannot keep matches in ${dataDir} (${error.code || error.message}). Set DATA_DIR to a folder that you can write to.`;
}
