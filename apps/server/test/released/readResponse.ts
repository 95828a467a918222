const keyOf = ({ mode, hero, foe }) => `${mode} ${hero} ${foe}`;

/** The parts of an HTTP response that a program may rely on. */
export async function readResponse(response) {
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0].split('='));
  const isJson = response.headers.get('content-type')?.includes('json');
  const body = await (isJson ? response.json() : response.text());
  // A record's tallies are a set: the protocol gives them no order.
  body.tallies?.sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
  return {
    status: response.status,
    cookies: Object.fromEntries(cookies),
    body,
  };
}
