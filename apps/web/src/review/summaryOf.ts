import type { Review } from '@lairlands/core/replay';

/** A point is one percentage point of win chance. */
export function points(chance: number, exactBelow = 1): string {
  const size = Math.abs(chance) * 100;
  if (size > 0 && size < 0.1) return 'under 0.1';
  return String(size < exactBelow ? Number(size.toFixed(1)) : Math.round(size));
}

/** `name` is left out when the review is the reader's own. */
export function summaryOf(
  { cost, gifts, luck }: Review,
  name: string | undefined,
  hasRival: boolean,
): string {
  const whose = name === undefined ? 'Your' : `${name}’s`;
  const parts = [
    cost === 0
      ? `${whose} choices cost nothing`
      : `${whose} choices cost ${points(cost)} ${points(cost) === '1' ? 'point' : 'points'}`,
    ...(hasRival && gifts > 0
      ? [`${name === undefined ? 'your' : 'the'} rival’s mistakes gave ${points(gifts)}`]
      : []),
    `the dice ${luck < 0 ? 'cost' : 'gave'} ${points(luck)}${cost === 0 ? ' points' : ''}`,
  ];
  return `${parts.join('; ')}.`;
}
