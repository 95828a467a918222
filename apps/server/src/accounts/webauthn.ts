import type { Passkey } from '@lairlands/protocol';
import {
  type AuthenticationResponseJSON,
  generateAuthenticationOptions,
  generateRegistrationOptions,
  type RegistrationResponseJSON,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
  type WebAuthnCredential,
} from '@simplewebauthn/server';
import { decodeAttestationObject, decodeClientDataJSON } from '@simplewebauthn/server/helpers';
import { hashOf } from '../guests/credentials.ts';
import type { PasskeyRow } from '../store/accounts/PasskeyStore.ts';
import type { Guest } from '../store/GuestStore.ts';
import type { RelyingParty } from './relyingParty.ts';

export type Registration = Omit<RegistrationResponseJSON, 'clientExtensionResults'>;
export type Assertion = Omit<AuthenticationResponseJSON, 'clientExtensionResults'>;

/** The library throws at whatever it finds wrong with what it was sent. */
async function unlessWrong<T>(check: () => Promise<T>): Promise<T | undefined> {
  try {
    return await check();
  } catch {
    return undefined;
  }
}

export function optionsToRegister(
  party: RelyingParty,
  { id, name }: Guest,
  own: readonly Passkey[],
  timeout: number,
): Promise<{ challenge: string }> {
  return generateRegistrationOptions({
    rpName: 'Lairlands',
    rpID: party.id,
    // A guest's id never leaves the server.
    userID: Uint8Array.from(Buffer.from(hashOf(`passkey ${id}`), 'hex')),
    userName: name,
    userDisplayName: name,
    excludeCredentials: own.map((passkey) => ({ id: passkey.id })),
    // It stands in for the handle and the password both.
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    timeout,
  });
}

export function optionsToSignIn(party: RelyingParty, timeout: number): Promise<{ challenge: string }> {
  return generateAuthenticationOptions({ rpID: party.id, userVerification: 'required', timeout });
}

/** The challenge that a credential says it answers. */
export function challengeOf({ response }: Registration | Assertion): Promise<string | undefined> {
  return unlessWrong(
    async () => decodeClientDataJSON(response.clientDataJSON).challenge.match(/^[\w-]+$/)?.[0],
  );
}

export function verifyRegistration(
  party: RelyingParty,
  credential: Registration,
  challenge: string,
): Promise<WebAuthnCredential | undefined> {
  return unlessWrong(async () => {
    const attestation = decodeAttestationObject(
      Uint8Array.from(Buffer.from(credential.response.attestationObject, 'base64url')),
    );
    // No certificate is asked for, and to check one the library would fetch the addresses that it names.
    if (!['none', 'packed'].includes(attestation.get('fmt')) || attestation.get('attStmt').get('x5c'))
      return undefined;
    const { registrationInfo } = await verifyRegistrationResponse({
      response: { ...credential, clientExtensionResults: {} },
      expectedChallenge: challenge,
      expectedOrigin: party.origin,
      expectedRPID: party.id,
    });
    return registrationInfo?.credential.id === credential.id ? registrationInfo.credential : undefined;
  });
}

/** Gives the passkey's new count of uses, if it made this signature for this site. */
export function verifyAssertion(
  party: RelyingParty,
  credential: Assertion,
  challenge: string,
  { id, public_key, counter }: PasskeyRow,
): Promise<number | undefined> {
  return unlessWrong(async () => {
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      response: { ...credential, clientExtensionResults: {} },
      expectedChallenge: challenge,
      expectedOrigin: party.origin,
      expectedRPID: party.id,
      credential: { id, counter, publicKey: Uint8Array.from(Buffer.from(public_key, 'base64url')) },
    });
    return verified ? authenticationInfo.newCounter : undefined;
  });
}
