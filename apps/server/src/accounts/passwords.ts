import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** The parameters of scrypt. */
export interface HashCost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** It takes 32 MiB. */
export const HASH_COST: HashCost = { N: 2 ** 15, r: 8, p: 3 };

const STORED = /^scrypt\$(\d+)\$(\d+)\$(\d+)\$([\w-]+)\$([\w-]+)$/;

/** Keyboards differ in how they encode the same letters. */
function derive(password: string, salt: string, cost: HashCost): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(
      password.normalize('NFKC'),
      salt,
      32,
      { ...cost, maxmem: 256 * cost.N * cost.r + 2 ** 20 },
      (error, key) => (error ? reject(error) : resolve(key)),
    ),
  );
}

/** A hash names its own cost, so that it can still be checked after the cost is raised. */
export async function hashPassword(password: string, cost: HashCost): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, cost);
  return ['scrypt', cost.N, cost.r, cost.p, salt, key.toString('base64url')].join('$');
}

/** With no hash to check against, it does the same work at the usual `cost`. */
export async function matchesPassword(
  password: string,
  hash: string | undefined,
  cost: HashCost,
): Promise<boolean> {
  const [, N, r, p, salt, key] = hash?.match(STORED) ?? [];
  if (!salt || !key) return hashPassword(password, cost).then(() => false);
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
