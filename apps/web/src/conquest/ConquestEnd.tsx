import type { Outcome } from '@lairlands/core';
import { type Conquest, citiesOf, SIDES, seatOf, shrinesOf, sideOf } from '@lairlands/core/conquest';
import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Icon } from '../art/Icon.tsx';
import { Portrait } from '../art/Portrait.tsx';
import { Dialog } from '../frame/Dialog.tsx';
import { verdictOf } from './verdictOf.ts';

export function ConquestEnd({
  sight,
  state,
  outcome,
}: {
  sight: Sight<'conquest'>;
  state: Conquest;
  outcome: Outcome;
}): ReactNode {
  const [shown, setShown] = useState(true);
  const { title, why } = verdictOf(sight, state, outcome);
  const winner = outcome.winner === undefined ? undefined : sideOf(outcome.winner);
  const again = (
    <Link
      href={sight.view.players.some(({ bot }) => bot) ? '/computer' : '/conquest'}
      className="button main"
    >
      New match
    </Link>
  );
  if (!shown) {
    return (
      <>
        <button type="button" className="button" onClick={() => setShown(true)}>
          Show the result
        </button>
        {again}
      </>
    );
  }
  return (
    <Dialog label="Result" className="conquest-end" onClose={() => setShown(false)}>
      {winner ? <Portrait kind={state.sides[winner].hero.kind} tint={winner} /> : <Icon name="hands" />}
      <h2>{title}</h2>
      <p>{why}</p>
      <table>
        <thead>
          <tr className="label">
            <th scope="col">Player</th>
            <th scope="col">Glory</th>
            <th scope="col">Cities</th>
            <th scope="col">Shrines</th>
          </tr>
        </thead>
        <tbody>
          {SIDES.map((side) => (
            <tr key={side} className={side}>
              <th scope="row">
                <Icon name={state.sides[side].faction} /> {sight.view.players[seatOf(side)]?.name} ({side})
              </th>
              <td>{state.sides[side].glory}</td>
              <td>{citiesOf(state, side).length}</td>
              <td>{shrinesOf(state, side).length}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <button type="button" className="button" onClick={() => setShown(false)}>
          Look at the map
        </button>
        {again}
      </div>
    </Dialog>
  );
}
