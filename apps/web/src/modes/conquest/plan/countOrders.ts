export function countOrders(count: number): string {
  return `${count} ${count === 1 ? 'order' : 'orders'}`;
}
