/** A fixed number from 0 to 1 for each place, so that decoration is varied but never flickers. */
export function scatter(x: number, y: number, salt: number): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43_758.5453;
  return wave - Math.floor(wave);
}
