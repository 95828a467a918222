import { WORKER } from './stats.ts';
import type { Tile } from './Tile.ts';
import { Unit } from './Unit.ts';

export class Worker extends Unit {
  #jobs: number;

  /** `jobs` is for restoring a saved Worker. */
  constructor(tile: Tile, hp: number, faction: string, jobs = 0) {
    super(tile, hp, WORKER.moves, faction);
    this.#jobs = jobs;
  }

  getJobs(): number {
    return this.#jobs;
  }

  override takeAction(tile: Tile): void {
    if (!this.isActive() || tile !== this.getPosition() || tile.isImproved()) return;
    tile.buildImprovement();
    this.#jobs += 1;
    if (this.#jobs >= WORKER.jobs) this.leave();
  }

  override equals(other: unknown): boolean {
    return other instanceof Worker && super.equals(other) && other.#jobs === this.#jobs;
  }
}
