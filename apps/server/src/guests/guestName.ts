import { randomInt } from 'node:crypto';

const TRAITS =
  'Amber Bold Brisk Clever Dusky Eager Fabled Gallant Hardy Iron Keen Lucky Merry Noble Quiet Roving Silver Swift Wily Wise'.split(
    ' ',
  );
const BEASTS =
  'Badger Bear Boar Crane Elk Falcon Fox Hare Heron Ibex Lynx Marten Moth Otter Owl Raven Stag Stoat Viper Wolf'.split(
    ' ',
  );

export function guestName(): string {
  return [TRAITS, BEASTS].map((words) => words[randomInt(words.length)]).join(' ');
}
