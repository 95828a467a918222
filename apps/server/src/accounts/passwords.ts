import { randomBytes, scrypt } from 'node:crypto';
import { promisify } from 'node:util';

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = (await promisify(scrypt)(password.normalize('NFKC'), salt, 32)) as Buffer;
  return `${salt}:${key.toString('base64url')}`;
}
