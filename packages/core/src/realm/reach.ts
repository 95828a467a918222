export function distance(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** Whether a tile `dx` and `dy` away is within `range`. */
export function reaches(range: number, dx: number, dy: number): boolean {
  return distance(dx, dy) < range + 1;
}
