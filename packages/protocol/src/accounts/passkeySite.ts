/** The host name that a page at this origin makes passkeys for, if a browser lets it: never an IP address. */
export function passkeySiteOf(origin: string): string | undefined {
  const [, scheme, host = ''] = origin.match(/^(https?):\/\/([\w.-]+)(?::\d+)?$/) ?? [];
  const secure = scheme === 'https' || /(^|\.)localhost$/.test(host);
  return secure && !/^[\d.]+$/.test(host) ? host : undefined;
}
