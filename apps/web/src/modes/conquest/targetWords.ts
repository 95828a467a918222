import type { Conquest } from '@lairlands/core/conquest';
import type { Forecast } from '@lairlands/core/conquest/advice';
import { unitTitle, wildTitle } from '@lairlands/core/conquest/chronicle';

/** "Archer", "Dragon", or a hero's name. */
export function targetTitle(state: Conquest, target: Forecast['target']): string {
  return 'side' in target ? unitTitle(state, target) : wildTitle(target.kind);
}

/** The same within a sentence: "the Archer". */
export function targetName(state: Conquest, target: Forecast['target']): string {
  return `${target.kind === 'hero' ? '' : 'the '}${targetTitle(state, target)}`;
}
