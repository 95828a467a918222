const isObject = (value) => typeof value === 'object' && value !== null;
const show = (value) => JSON.stringify(value)?.slice(0, 200) ?? 'nothing';

const CHOICES = /(?<=expected one of |Expected )["']\w+["']( ?\| ?["']\w+["'])*/;

/** A refusal that lists what may be sent can have come to list more, such as a new mode or order. */
function onlyGainsChoices(recorded, actual) {
  const [before, after] = [recorded, actual].map((text) => CHOICES.exec(text)?.[0].match(/\w+/g));
  return (
    before?.every((choice) => after?.includes(choice)) &&
    recorded.replace(CHOICES, '') === actual.replace(CHOICES, '')
  );
}

/** Holds today's answers to recorded ones. Keys may be added, and each random string stands for one of today's. */
export class Comparer {
  #random;
  #today = new Map();

  constructor(random = []) {
    this.#random = new Set(random);
  }

  /** A recorded request, with today's codes and tokens. */
  translate(request) {
    return JSON.parse(JSON.stringify(request).replace(/[\w-]{8,}/g, (word) => this.#today.get(word) ?? word));
  }

  /** A sentence for each place where `actual` lacks or changes something that was recorded. */
  differences(recorded, actual, path) {
    if (this.#random.has(recorded) && !this.#today.has(recorded) && typeof actual === 'string')
      this.#today.set(recorded, actual);
    const expected = this.#today.get(recorded) ?? recorded;
    if (expected === actual) return [];
    if (path.endsWith('.message') && onlyGainsChoices(expected, actual)) return [];
    if (!isObject(expected) || !isObject(actual) || Array.isArray(expected) !== Array.isArray(actual))
      return [`${path} was ${show(expected)} and is ${show(actual)}`];
    if (Array.isArray(expected) && expected.length !== actual.length)
      return [`${path} had ${expected.length} items and has ${actual.length}`];
    return Object.keys(expected).flatMap((key) =>
      this.differences(expected[key], actual[key], `${path}.${key}`),
    );
  }
}
