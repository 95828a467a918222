import Bowser from 'bowser';

/** A user agent is anyone's to write, and is matched against many patterns. */
const READ_LENGTH = 300;
const PLAIN_NAME = /^[\w .-]{1,40}$/;

/** Such as "Firefox on Linux". */
export function deviceOf(userAgent: string | undefined): string | undefined {
  if (!userAgent) return undefined;
  const { browser, os } = Bowser.parse(userAgent.slice(0, READ_LENGTH));
  return [browser.name, os.name].filter((name) => name && PLAIN_NAME.test(name)).join(' on ') || undefined;
}
