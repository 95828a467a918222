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

/** "1 round" or "2 rounds". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
