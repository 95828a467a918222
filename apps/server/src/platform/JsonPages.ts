const PER_PAGE = 32;

/** A list that only grows, and keeps its older items as JSON. That takes less than half the memory, and gives the collector nothing to trace. */
export class JsonPages<T> {
  readonly #pages: string[] = [];
  readonly #recent: T[] = [];

  get length(): number {
    return this.#pages.length * PER_PAGE + this.#recent.length;
  }

  push(item: T): void {
    // Some stay behind, since readers mostly want the last few.
    if (this.#recent.push(item) >= 1.5 * PER_PAGE)
      this.#pages.push(JSON.stringify(this.#recent.splice(0, PER_PAGE)));
  }

  slice(start: number, end: number): T[] {
    if (start >= end) return [];
    const firstPage = Math.min(Math.floor(start / PER_PAGE), this.#pages.length);
    const older = this.#pages.slice(firstPage, Math.ceil(end / PER_PAGE));
    const items = older.flatMap((page): T[] => JSON.parse(page)).concat(this.#recent);
    return items.slice(start - firstPage * PER_PAGE, end - firstPage * PER_PAGE);
  }
}
