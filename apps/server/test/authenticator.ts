import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

const sha256 = (data) => createHash('sha256').update(data).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');

/** A browser's authenticator with one P-256 passkey. A method's second argument makes it misbehave. */
export function authenticator(home) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  let uses = 0;
  const credential = (response) => ({ id: text(id), rawId: text(id), type: 'public-key', response });
  const head = (site, flags, count) => Buffer.concat([sha256(site), Buffer.from([flags, 0, 0, 0, count])]);
  return {
    id: text(id),
    create({ challenge, rp }, { origin = home, verified = true } = {}) {
      const { x, y } = publicKey.export({ format: 'jwk' });
      const key = new Map([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, Buffer.from(x, 'base64url')],
        [-3, Buffer.from(y, 'base64url')],
      ]);
      const authData = Buffer.concat([
        head(rp.id, PRESENT | HAS_KEY | (verified ? VERIFIED : 0), 0),
        Buffer.alloc(16),
        Buffer.from([0, id.length]),
        id,
        isoCBOR.encode(key),
      ]);
      return credential({
        clientDataJSON: text(JSON.stringify({ type: 'webauthn.create', challenge, origin })),
        attestationObject: text(
          isoCBOR.encode(
            new Map([
              ['fmt', 'none'],
              ['attStmt', new Map()],
              ['authData', authData],
            ]),
          ),
        ),
      });
    },
    get({ challenge, rpId }, { origin = home, verified = true, count = ++uses } = {}) {
      const clientData = JSON.stringify({ type: 'webauthn.get', challenge, origin });
      const data = head(rpId, PRESENT | (verified ? VERIFIED : 0), count);
      return credential({
        clientDataJSON: text(clientData),
        authenticatorData: text(data),
        signature: text(sign('sha256', Buffer.concat([data, sha256(clientData)]), privateKey)),
      });
    },
  };
}
