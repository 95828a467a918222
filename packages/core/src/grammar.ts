/** Someone a sentence can be about, so that one template serves players and spectators. */
export interface Subject {
  readonly name: string;
  readonly possessive: string;
}

export const YOU: Subject = { name: 'you', possessive: 'your' };

export function thirdPerson(name: string): Subject {
  return { name, possessive: `${name}’s` };
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "You hit" or "Grulda hits". A player's name is left just as it was typed. */
export function says(subject: Subject, verb: string, singular: string = `${verb}s`): string {
  return subject === YOU ? `You ${verb}` : `${subject.name} ${singular}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

function pluralOf(noun: string): string {
  return `${noun}s`.replace(/mans$/, 'men').replace(/([^aeiou])ys$/, '$1ies');
}

/** "1 round" or "2 rounds". */
export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : pluralOf(noun)}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
