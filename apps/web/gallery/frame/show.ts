import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { CATALOGUE } from '../catalogue.ts';
import { found } from '../steps.ts';
import { reset } from './reset.ts';
import { StagedCrash } from './StagedCrash.ts';

let root: Root | undefined;

/** Lets the effects and answers that are already due take place. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export function clear(): void {
  root?.unmount();
  root = undefined;
}

/** Puts an example in place of the last. Resolves with its element once its steps are done and it shows something. */
export async function show(id: string): Promise<HTMLElement> {
  const entry = CATALOGUE.find((each) => each.id === id);
  const container = document.getElementById('root');
  if (!entry || !container) throw new Error(`There is no example ${id}.`);
  clear();
  reset();
  const { content, steps } = entry.scene();
  root = createRoot(container, {
    onCaughtError: (error) => error instanceof StagedCrash || reportError(error),
  });
  flushSync(() => root?.render(content));
  for (const step of steps) {
    await step();
    await nextTask();
  }
  await found('anything', () => container.textContent.trim());
  return container;
}
