import { type Answer, fail, type PasskeyChallenge, passkeySiteOf } from '@lairlands/protocol';
import type * as Browser from '@simplewebauthn/browser';
import { loadCode } from '../../browser/loadCode.ts';

type Credential = Promise<Answer<{ credential: object }>>;

export function hasPasskeys(): boolean {
  return 'PublicKeyCredential' in globalThis && passkeySiteOf(location.origin) !== undefined;
}

function causeOf({ name, message }: Error): string {
  if (name === 'InvalidStateError') return 'This device already has a passkey for your account.';
  // A browser does not say whether the player declined, waited too long or has none.
  if (name === 'NotAllowedError' || name === 'AbortError') return 'No passkey was given.';
  return `This device could not use a passkey. ${message}`;
}

async function askBrowser(
  asking: Promise<Answer<PasskeyChallenge>>,
  ask: (browser: typeof Browser, options: object) => Promise<object>,
): Credential {
  const [challenge, code] = await Promise.all([asking, loadCode(import('@simplewebauthn/browser'))]);
  if (!challenge.ok) return challenge;
  if (!code.ok) return code;
  return ask(code.loaded, challenge.options).then(
    (credential) => ({ ok: true, credential }),
    (error: Error) => fail('badPasskey', causeOf(error)),
  );
}

export function makePasskey(challenge: Promise<Answer<PasskeyChallenge>>): Credential {
  return askBrowser(challenge, (browser, options) =>
    browser.startRegistration({ optionsJSON: options as Browser.PublicKeyCredentialCreationOptionsJSON }),
  );
}

export function showPasskey(challenge: Promise<Answer<PasskeyChallenge>>): Credential {
  return askBrowser(challenge, (browser, options) =>
    browser.startAuthentication({ optionsJSON: options as Browser.PublicKeyCredentialRequestOptionsJSON }),
  );
}
