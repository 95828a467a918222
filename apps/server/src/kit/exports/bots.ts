// `lairlands/bots`. What is released here stays for good.
export {
  type Bot,
  best,
  knight,
  type Level,
  type Picker,
  type Picking,
  type Situation,
  squire,
  warlord,
} from '@lairlands/bots/kit';
