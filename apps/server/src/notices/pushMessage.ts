import { capitalised } from '@lairlands/core';
import type { Notice } from '@lairlands/protocol';

/** What the service worker shows. It is worded here, since a browser may keep an old worker for long. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  /** Where a click leads. A later message about the same match replaces this one. */
  readonly match: string;
}

export function pushMessage(notice: Notice): PushMessage {
  const { match, rival } = notice;
  const game = capitalised(notice.mode);
  switch (notice.type) {
    case 'turn':
      return { match, title: 'Your turn', body: `${rival} is waiting in your ${game}.` };
    case 'challenge':
      return { match, title: 'A challenge', body: `${rival} challenges you to a ${game}.` };
    case 'declined':
      return { match, title: 'Challenge declined', body: `${rival} has declined your ${game}.` };
    case 'round':
      return {
        match,
        title: `Round ${notice.round} of ${notice.title}`,
        body: `Your ${game} against ${rival} is ready.`,
      };
  }
}
