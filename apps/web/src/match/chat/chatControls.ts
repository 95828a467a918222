import type { ViewerState } from '@lairlands/protocol';
import { createContext, type RefObject } from 'react';

export interface ChatControls {
  readonly open: boolean;
  readonly unread: number;
  /** The button that the focus goes back to when the chat closes. */
  readonly button: RefObject<HTMLButtonElement | null>;
  readonly setOpen: (open: boolean) => void;
}

/** How a screen reaches the `Chat` above it. */
export const ChatContext = createContext<ChatControls | undefined>(undefined);

/** Whether there is anyone to chat with. */
export function hasCompany({ seats, chat, view: { players } }: ViewerState): boolean {
  return seats.length === 0 || chat.length > 0 || players.filter(({ bot }) => !bot).length > 1;
}
