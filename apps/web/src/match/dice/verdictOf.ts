import type { Witnessed } from '@lairlands/core/replay';
import type { Checked, Source } from './checkMatch.ts';

export interface Verdict {
  readonly tone: 'fair' | 'partial' | 'failed';
  readonly title: string;
  readonly text: string;
  /** What it was held against, and what that leaves unproved. */
  readonly limits: readonly string[];
}

const BEYOND_DICE =
  'who played, which orders they chose, or that a resignation, draw, timeout or claim happened and the match ended there';
const SERVERS_WORD = `Dice cannot prove ${BEYOND_DICE}. That is the server’s word.`;
const FILES_WORD = `Not proved: ${BEYOND_DICE}. Anyone can write a file that passes this check.`;
const ENDING_SEEN =
  'Its names, result and last score are those that this browser saw. Not proved: that the orders, offers and timeouts on the way are the real ones.';

const SET_POSITION =
  'This match began from a position of another. Not proved: that the position ever arose, or that the rolls which led to it were fair.';

const SOURCES: Record<Source, readonly string[]> = {
  server: [],
  copied: ['The file is the same as this server’s copy of the match.'],
  unknown: ['This server has no match with the file’s code to compare it with.'],
  unfinished: [],
  unasked: ['The server could not be asked for its copy of the match.'],
};

function tellNote({ commitment, nonces = {} }: Witnessed): string {
  if (Object.keys(nonces).length > 0)
    return 'It was held against the commitment that this browser saw before the first roll, and the nonce that it sent.';
  if (commitment)
    return 'It was held against the commitment that this browser saw during the match. The nonces are the record’s word.';
  return 'This browser did not see the match being played, so the commitment and nonces are the record’s word.';
}

function failed(text: string): Verdict {
  return { tone: 'failed', title: 'The check failed', text, limits: [] };
}

export const UNPLAYABLE = failed('This record cannot be played by the rules at all.');

export function verdictOf({ check, source, note, daily }: Checked): Verdict {
  if (source === 'unfinished')
    return failed('On this server the match has not ended, so this file is not its record.');
  const vouched = source === 'server' || source === 'copied';
  const limits = [
    ...SOURCES[source],
    tellNote(note),
    vouched ? SERVERS_WORD : note.ending ? ENDING_SEEN : FILES_WORD,
  ];
  switch (check.verdict) {
    case 'fair': {
      const seeds = daily
        ? 'The run’s seed and the day’s seed fit their commitments. Played again from them'
        : 'The seed fits the commitment. Played again from it';
      const text = `${seeds} in this browser, all ${check.events} events came out the same.${check.starterWasSet ? ' Who started was not rolled, which is right only for a rematch or in a tournament.' : ''}`;
      const told = { text, limits: check.positionWasSet ? [SET_POSITION, ...limits] : limits };
      if (!vouched) return { tone: 'partial', title: 'The rolls fit, but the file is unconfirmed', ...told };
      const title = check.positionWasSet ? 'The dice were fair, from a set position' : 'The dice were fair';
      return { tone: 'fair', title, ...told };
    }
    case 'waits':
      return {
        tone: 'partial',
        title: 'The rest waits for midnight UTC',
        text: 'This run’s own seed fits its commitment. Its dungeon comes from the day’s seed, which is secret while others still play. Check again after midnight UTC to have that seed and every roll checked.',
        limits: [tellNote(note)],
      };
    case 'otherRules':
      return {
        tone: 'partial',
        title: 'The rolls could not be checked',
        text: `The seed fits the commitment. But the record names version ${check.rules} of the rules, which this build does not have, so no roll or event is proved.`,
        limits,
      };
    case 'wrongSeed':
      return failed('The revealed seed is not the one that was sealed.');
    case 'wrongSecret':
      return failed('The day’s seed is not the one that was sealed as the day began.');
    case 'wrongNonce':
      return failed('The match was rolled with a nonce that its player did not send.');
    case 'wrongRecord':
      return failed('The record of the match differs from what this browser was shown.');
    case 'wrongCopy':
      return failed('The file differs from this server’s copy of the match.');
    case 'wrongEnding':
      return failed('The names, result or last score differ from those that this browser saw at the end.');
    case 'wrongStep':
      return failed(`Step ${check.step} did not go as the seed and the rules say it should.`);
  }
}
