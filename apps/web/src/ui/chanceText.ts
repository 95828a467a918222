/** Never rounds a risk away: only a certainty reads 0% or 100%. */
export function chanceText(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const percent = chance * 100;
  if (chance > 1e-9 && percent < step) return `<${step}%`;
  if (chance < 1 - 1e-9 && percent > 100 - step) return `>${100 - step}%`;
  return `${percent.toFixed(chance > 1e-9 && chance < 1 - 1e-9 ? decimals : 0)}%`;
}
