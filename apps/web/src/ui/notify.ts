import { create } from 'zustand';

const SHOWN_MS = 4500;

interface Notice {
  readonly text?: string;
  readonly serial: number;
  /** A turn clock is on screen, so a notice of a lost connection says what becomes of it. */
  readonly timed?: boolean;
}

export const useNotice = create<Notice>(() => ({ serial: 0 }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  useNotice.setState(({ serial }) => ({ text, serial: serial + 1 }));
  clearTimeout(timer);
  timer = setTimeout(() => useNotice.setState({ text: undefined }), SHOWN_MS);
}
