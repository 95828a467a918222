import { capitalised, listed } from '@lairlands/core';
import { delveRulesOf, heroOf, type Run, roomsPerFloor } from '@lairlands/core/delve';
import type { Remark } from '../../ShowState.ts';
import { few } from '../phrases.ts';
import type { Voice } from '../Voice.ts';
import { callsOf, ending } from './calls.ts';
import type { DelveSaying } from './DelveSaying.ts';
import { billing, floorTitle, foeTitle, listFoes, word } from './words.ts';

function setScene(run: Run): string {
  const rules = delveRulesOf(run);
  const { hp, maxHP } = heroOf(run);
  const room = `room ${Math.max(1, run.visits.length)} of ${roomsPerFloor(rules) * rules.floors.length}`;
  return `${billing(run)} in ${floorTitle(run, run.floor)}: ${room}${run.result ? '' : `, on ${hp} of ${maxHP} HP`}.`;
}

function account(run: Run, remarks: readonly Remark[]): string {
  const bosses = remarks.flatMap((remark) =>
    remark.type === 'bossSlain' ? `the ${foeTitle(run, remark.boss)}` : [],
  );
  const relics = heroOf(run).kit.relics.length;
  const [dearest] = run.visits.filter(({ lost }) => lost > 0).sort((a, b) => b.lost - a.lost);
  const gains = [
    ...(bosses.length > 0 ? [`${listed(bosses)} beaten`] : []),
    ...(relics ? [`${few(relics, 'relic')} in the pack`] : []),
  ];
  const cost = dearest
    ? `the dearest fight cost ${dearest.lost} HP, against ${dearest.kind === 'boss' && dearest.foes[0] ? `the ${foeTitle(run, dearest.foes[0])}` : listFoes(run, dearest.foes)}`
    : 'no fight won so far has cost any HP';
  return `${capitalised([gains.join(', '), cost].filter(Boolean).join('; '))}.`;
}

export const DELVE_VOICE: Voice<Run, DelveSaying> = {
  patience: [4, 0],
  favourite: 0.7,
  opening: () => ({ type: 'delveBegins', weight: 1 }),
  callsOf,
  ending,
  word,
  nameOf: (seat, { hero }) => (seat === 0 ? hero.name : 'the dungeon'),
  setScene,
  account,
};
