import type { Store } from '@lairlands/server/store';

/** Leaves the store as a server would that answers first and saves a moment later. */
export async function forgetLastOrders({ db }: Store): Promise<void> {
  const last = await db
    .selectFrom('steps')
    .innerJoin('matches', 'id', 'match_id')
    .where('status', '=', 'underWay')
    .groupBy(['match_id', 'step'])
    .select(({ fn }) => ['match_id', 'step', fn.max('number').as('number')])
    .execute();
  for (const { match_id, step, number } of last) {
    if (number > step)
      await db.deleteFrom('steps').where('match_id', '=', match_id).where('number', '=', number).execute();
  }
}
