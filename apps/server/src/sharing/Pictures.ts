import { createHash } from 'node:crypto';
import { MINUTE } from '@lairlands/core';
import { type Answer, fail } from '@lairlands/protocol';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Paint, Poster } from './Preview.ts';
import type { Subject } from './Previews.ts';

const MOST_KEPT = 32;
/** Long enough for the crowd that a posted link brings. A name that is removed leaves memory within it. */
const KEPT_MS = MINUTE;
const MOST_WAITING = 8;

interface Kept {
  readonly version: string;
  readonly stopTimer: () => void;
  readonly png: Promise<Uint8Array>;
}

interface Deps {
  readonly paint: Paint;
  readonly rates: RateLimits;
  readonly clock: Clock;
}

/** Changes whenever the picture would. */
export function versionOf(poster: Poster): string {
  return createHash('sha256').update(JSON.stringify(poster)).digest('base64url').slice(0, 12);
}

/** Has posters painted, and keeps the latest of each subject. One is served only while it is still true. */
export class Pictures {
  readonly #deps: Deps;
  readonly #kept = new Map<string, Kept>();
  #waiting = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async of({ path, poster }: Subject, address: string): Promise<Answer<{ png: Uint8Array }>> {
    const version = versionOf(poster);
    const kept = (): Promise<Uint8Array> | undefined =>
      this.#kept.get(path)?.version === version ? this.#kept.get(path)?.png : undefined;
    const refusal = kept() ? undefined : await this.#deps.rates.picture({ address });
    // Another request may have begun the same picture meanwhile.
    const png = kept();
    if (png) return { ok: true, png: await png };
    if (refusal) return refusal;
    if (this.#waiting >= MOST_WAITING)
      return fail('tooFast', 'Too many pictures are being drawn. Try again soon.');
    return { ok: true, png: await this.#paint(path, version, poster) };
  }

  #paint(path: string, version: string, poster: Poster): Promise<Uint8Array> {
    this.#waiting++;
    const png = this.#deps.paint(poster).finally(() => this.#waiting--);
    png.catch(() => this.#forget(path));
    this.#forget(path);
    this.#kept.set(path, {
      version,
      png,
      stopTimer: this.#deps.clock.after(KEPT_MS, () => this.#forget(path)),
    });
    for (const oldest of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#forget(oldest);
    return png;
  }

  #forget(path: string): void {
    this.#kept.get(path)?.stopTimer();
    this.#kept.delete(path);
  }
}
