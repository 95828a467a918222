import type { MatchEvent } from '@lairlands/core';
import { delveRulesOf, floorOf, type Run, whyNotOrder } from '@lairlands/core/delve';
import type { ActionId, Fight } from '@lairlands/core/fight';
import { type ReactNode, useEffect } from 'react';
import type { Seated } from '../../../match/ModeUi.ts';
import { useShown } from '../../../match/session/useSession.ts';
import { prefer, usePreferences } from '../../../settings/preferences.ts';
import { tempo } from '../../../settings/tempo.ts';
import { Field } from '../../shared/fight/Field.tsx';
import { FightDeck } from '../../shared/fight/FightDeck.tsx';
import { FightScreen } from '../../shared/fight/FightScreen.tsx';
import { Prompt } from '../../shared/fight/Prompt.tsx';
import { RoundBar } from '../../shared/fight/RoundBar.tsx';
import { useHand } from '../../shared/fight/useHand.ts';
import { useHurry } from '../../shared/fight/useHurry.ts';
import { useDelveOrders } from '../session/useDelveOrders.ts';
import { HintButton } from './HintButton.tsx';
import { ROUNDS_TAUGHT } from './lessons.ts';
import { promptOf } from './promptOf.ts';
import { recapOf } from './recapOf.ts';
import { useAdvice } from './useAdvice.ts';

interface Props {
  readonly seated: Seated<'delve'>;
  readonly run: Run;
  readonly fight: Fight;
}

/** A position says only that an action rests. The last reply says whether it was sealed. */
function sealedIn(chronicle: readonly MatchEvent<'delve'>[]): ActionId | undefined {
  const last = chronicle.findLast(({ type }) => ['sealed', 'roundEnded', 'fightBegan'].includes(type));
  return last?.type === 'sealed' ? last.action : undefined;
}

function endLessons(): void {
  prefer({ taught: true });
}

/** A fight on the whole screen, under the top bar. Whoever cannot give orders gets it without controls. */
export function DelveFight({ seated: { viewerState }, run, fight }: Props): ReactNode {
  const playing = useShown((shown) => shown.playing);
  const taught = usePreferences((preferences) => preferences.taught);
  const rules = delveRulesOf(run).fight;
  const { give } = useDelveOrders();
  const own = useHand(rules, fight, playing, { give, canUndo: !whyNotOrder(run, { type: 'undo' }) });
  const hand = viewerState.viewer !== 'spectator' && viewerState.view.place ? own : undefined;
  const open = hand?.open === true;
  const advice = useAdvice(rules, fight, open && run.hinted === true);
  const sealed = sealedIn(viewerState.chronicle);
  const undecided = fight.result === 'undecided';

  const learnt =
    hand !== undefined && !taught && (fight.round > ROUNDS_TAUGHT || fight.result !== 'undecided');
  useEffect(() => {
    if (learnt) endLessons();
  }, [learnt]);

  // A fight's last blow is skipped only by its button.
  useHurry(hand !== undefined && playing && undecided);

  const recap = tempo() === 0 ? recapOf(run, viewerState.chronicle) : undefined;
  const prompt = open ? promptOf(rules, fight, own, { advice, sealed, taught, recap }) : undefined;
  return (
    <FightScreen
      lesson={prompt?.at}
      scene={
        <>
          <RoundBar rules={rules} fight={fight}>
            {hand && undecided && <HintButton hinted={run.hinted === true} advice={advice} />}
          </RoundBar>
          <Field
            scene={floorOf(run).id}
            tint="blue"
            rules={rules}
            fight={fight}
            foreseen={undecided && !playing}
            hand={hand}
            advised={advice.spends?.[0]?.target}
          />
        </>
      }
    >
      {hand && <Prompt line={prompt} onDismiss={endLessons} />}
      <FightDeck rules={rules} fight={fight} sealed={sealed} hand={hand} advice={advice.spends} />
    </FightScreen>
  );
}
