import { CATALOGUE } from '../catalogue.ts';
import { show } from './show.ts';

// What `apps/e2e/test/gallery.spec.ts` calls in the frame.

/** The part of React's private tree that tells which components are mounted. */
interface Fiber {
  readonly elementType: unknown;
  readonly child: Fiber | null;
  readonly sibling: Fiber | null;
}

const SOURCE = '../../src/';
const FILES = import.meta.glob<object>(['../../src/**/*.tsx', '!../../src/main.tsx'], { eager: true });
const mounted = new Set<unknown>();

function note(first: Fiber | null): void {
  for (let fiber = first; fiber; fiber = fiber.sibling) {
    mounted.add(fiber.elementType);
    note(fiber.child);
  }
}

function treeIn(container: HTMLElement): Fiber {
  const [, host] = Object.entries(container).find(([key]) => key.startsWith('__reactContainer$')) ?? [];
  return (host as { stateNode: { current: Fiber } }).stateNode.current;
}

export { clear } from './show.ts';
export { splitSheet } from './splitSheet.ts';

export const IDS: readonly string[] = CATALOGUE.map(({ id }) => id);

/** Shows an example, and notes the components that it ends up with. */
export async function visit(id: string): Promise<void> {
  note(treeIn(await show(id)));
}

/** The component files of which no visited example had any export on screen. */
export function unseenFiles(): string[] {
  return Object.entries(FILES)
    .filter(([, exported]) => !Object.values(exported).some((each) => mounted.has(each)))
    .map(([path]) => path.slice(SOURCE.length));
}
