import type { Step } from './Example.ts';

const PATIENCE_MS = 20_000;

/** Resolves with the first thing that `find` finds, looking again whenever the page changes. */
export function found<T>(what: string, find: () => T | undefined | null | false): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => {
      observer.disconnect();
      clearTimeout(timer);
    };
    const look = (): void => {
      const thing = find();
      if (!thing) return;
      stop();
      resolve(thing);
    };
    const observer = new MutationObserver(look);
    const timer = setTimeout(() => {
      stop();
      reject(new Error(`The example never showed ${what}.`));
    }, PATIENCE_MS);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    look();
  });
}

function element<E extends Element = HTMLElement>(selector: string): Promise<E> {
  return found(selector, () => document.querySelector<E>(selector));
}

/** Waits for words to be on screen. */
export function see(words: string | RegExp): Step {
  return () =>
    found(`“${words}”`, () => {
      const text = document.body.textContent;
      return typeof words === 'string' ? text.includes(words) : words.test(text);
    });
}

export function seeElement(selector: string): Step {
  return () => element(selector);
}

/** Clicks the first control whose name begins so. */
export function click(name: string): Step {
  const find = (): HTMLElement | undefined =>
    [
      ...(document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>(
        ':is(button, a, label, summary):not(:disabled, [aria-disabled="true"])',
      ),
    ].find((control) => (control.ariaLabel ?? control.textContent).trim().startsWith(name));
  return async () => (await found(`a control named “${name}”`, find)).click();
}

/** Types in the field with this `name`. */
export function fill(name: string, text: string): Step {
  return async () => {
    const input = await element<HTMLInputElement>(`input[name="${name}"]`);
    // React ignores an event whose value was assigned through the element's own property.
    Reflect.set(HTMLInputElement.prototype, 'value', text, input);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };
}

export function takeDie(face: number): Step {
  return async () => (await element(`[data-tray] button:has([aria-label="Die ${face}"])`)).click();
}

export function clickTile(at: string): Step {
  return async () => (await element(`[data-tile="${at}"]`)).click();
}

export function pointAtTile(at: string): Step {
  return async () =>
    (await element(`[data-tile="${at}"]`)).dispatchEvent(new PointerEvent('pointermove', { bubbles: true }));
}

/** With a finger, whose first tap on a target only previews the order. */
export function tapTile(at: string): Step {
  return async () => {
    const tile = await element(`[data-tile="${at}"]`);
    for (const type of ['pointerdown', 'pointerup'])
      tile.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'touch', isPrimary: true }));
  };
}

/** As Escape does. */
export function closeDialog(): Step {
  return async () => (await element<HTMLDialogElement>('dialog[open]')).close();
}

export function chooseFile(text: string): Step {
  return async () => {
    const input = await element<HTMLInputElement>('input[type="file"]');
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'match.json'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  };
}

/** Puts the page's steady clock forward. Timers keep their pace. */
export function skipTime(ms: number): Step {
  return () => {
    const now = performance.now.bind(performance);
    performance.now = (): number => now() + ms;
  };
}
