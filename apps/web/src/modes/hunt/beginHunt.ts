import type { HeroPick } from '@lairlands/core';
import type { Answer, NewMatch } from '@lairlands/protocol';
import type { Api } from '../../api/ApiProvider.tsx';
import { beginAlone } from '../shared/beginAlone.ts';

export function beginHunt(
  api: Api,
  settings: NewMatch<'hunt'>,
  pick: HeroPick,
): Promise<Answer<{ match: string }>> {
  return beginAlone(api, api.createMatch(settings), pick);
}
