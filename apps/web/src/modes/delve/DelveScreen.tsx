import type { ReactNode } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { BeforeTheDelve } from './BeforeTheDelve.tsx';
import { DelveBar } from './bar/DelveBar.tsx';
import styles from './DelveScreen.module.css';
import { DelveEnd } from './end/DelveEnd.tsx';
import { DelveFight } from './fight/DelveFight.tsx';
import { Doors } from './map/Doors.tsx';
import { Room } from './rooms/Room.tsx';
import type { StageProps } from './StageProps.ts';
import { useDelveOrders } from './session/useDelveOrders.ts';

export function DelveScreen(seated: Seated<'delve'>): ReactNode {
  const orders = useDelveOrders();
  const { viewerState } = seated;
  const run = viewerState.view.game;
  if (!run) return <BeforeTheDelve {...seated} />;

  const give = viewerState.viewer !== 'spectator' && !viewerState.view.outcome ? orders.give : undefined;
  return (
    <div className={styles.delve} data-table="delve">
      <DelveBar viewerState={viewerState} run={run} give={give} />
      <main aria-busy={seated.busy}>
        <Stage key={`${run.visits.length} ${run.stage.type}`} seated={seated} run={run} give={give} />
      </main>
    </div>
  );
}

function Stage({ seated, run, give }: StageProps): ReactNode {
  const { stage } = run;
  if (seated.viewerState.view.outcome) return <DelveEnd seated={seated} run={run} />;
  if (stage.type === 'fight') return <DelveFight seated={seated} run={run} fight={stage.fight} />;
  if (stage.type === 'doors') return <Doors seated={seated} run={run} give={give} />;
  return <Room seated={seated} run={run} stage={stage} give={give} />;
}
