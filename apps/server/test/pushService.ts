import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** The keys of a browser's subscription. */
export function browserKeys() {
  const curve = createECDH('prime256v1');
  const [own, auth] = [curve.generateKeys(), randomBytes(16)];
  return { curve, own, auth, keys: { p256dh: own.toString('base64url'), auth: auth.toString('base64url') } };
}

/** RFC 8291, apart from the library that encrypts. The header is a salt, a record size and the sender's key. */
function decrypt(body, { curve, own, auth }) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret, seasoning, info, length) =>
    Buffer.from(hkdfSync('sha256', secret, seasoning, info, length));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), own, sender]);
  const secret = derive(curve.computeSecret(sender), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The claims of a VAPID header, if it was signed with this key. */
export function claimsIn(authorization, key) {
  const [, signed, claims, signature] = authorization.match(/^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=/);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const how = { key: signer, dsaEncoding: 'ieee-p1363' };
  return verify('sha256', Buffer.from(signed), how, Buffer.from(signature, 'base64url'))
    ? JSON.parse(Buffer.from(claims, 'base64url'))
    : undefined;
}

/** A push service on loopback. A device's `status` is what it answers for it, and `hang` is no answer. */
export async function pushService() {
  const devices = new Map();
  const paths = [];
  const http = createServer(async (request, response) => {
    paths.push(request.url);
    const device = devices.get(request.url);
    const body = await buffer(request);
    device?.messages.push(decrypt(body, device.browser));
    device?.headers.push(request.headers);
    if (device?.status !== 'hang') response.writeHead(device?.status ?? 404, { location: '/moved' }).end();
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  const origin = `http://127.0.0.1:${http.address().port}`;
  const newDevice = (status = 201) => {
    const [path, browser] = [`/device/${devices.size}`, browserKeys()];
    const target = { endpoint: origin + path, keys: browser.keys };
    devices.set(path, { target, browser, status, messages: [], headers: [] });
    return devices.get(path);
  };
  return { origin, paths, newDevice };
}
