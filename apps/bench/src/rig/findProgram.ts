import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Debian keeps PostgreSQL's server programs off the PATH. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function lookForProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ];
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

export function findProgram(name: string, debianPackage: string): string {
  const path = lookForProgram(name);
  if (!path)
    throw new Error(`This needs ${name} on the PATH. On Debian, install the package ${debianPackage}.`);
  return path;
}
