import { create } from 'zustand';

const SHOWN_MS = 4500;

export const useNotice = create<{ text?: string; serial: number }>(() => ({ serial: 0 }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  useNotice.setState(({ serial }) => ({ text, serial: serial + 1 }));
  clearTimeout(timer);
  timer = setTimeout(() => useNotice.setState({ text: undefined }), SHOWN_MS);
}
