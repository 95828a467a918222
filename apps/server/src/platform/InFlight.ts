/** What the server has begun, so that it can finish that before it closes. */
export class InFlight {
  readonly #tasks = new Set<Promise<unknown>>();
  #closing = false;

  isClosing(): boolean {
    return this.#closing;
  }

  /** The task must not reject. */
  add(task: Promise<unknown>): void {
    this.#tasks.add(task);
    void task.then(() => this.#tasks.delete(task));
  }

  async finish(): Promise<void> {
    this.#closing = true;
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }
}
