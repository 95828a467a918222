import { type Conquest, rulesOf, type Sighting } from '@lairlands/core/conquest';
import { narrate } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import { wildsOf } from '@lairlands/core/conquest/wilds';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { useOnShow } from '../../match/show/useOnShow.ts';
import { TableNotices } from '../../match/TableNotices.tsx';
import { CrashGuard } from '../../ui/CrashGuard.tsx';
import { lazyComponent } from '../../ui/lazyComponent.tsx';
import type { Line } from '../shared/fight/handPrompt.ts';
import { Alarms } from './Alarms.tsx';
import { Court } from './court/Court.tsx';
import { ConquestEnd } from './end/ConquestEnd.tsx';
import { GiftChoice } from './foray/GiftChoice.tsx';
import { AgeDawn } from './glory/AgeDawn.tsx';
import styles from './MapScreen.module.css';
import { Board } from './map/Board.tsx';
import { Camera } from './map/camera/Camera.ts';
import { usePointer } from './map/usePointer.ts';
import { ByTile } from './panels/ByTile.tsx';
import { DutyNews } from './panels/DutyNews.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { LensButtons } from './panels/LensButtons.tsx';
import { OrderPreview } from './panels/OrderPreview.tsx';
import { SkipWilds } from './panels/SkipWilds.tsx';
import { Trailing } from './panels/Trailing.tsx';
import { TurnCall } from './panels/TurnCall.tsx';
import { TurnControls } from './panels/TurnControls.tsx';
import { ZoomButton } from './panels/ZoomButton.tsx';
import { PlanCard } from './plan/PlanCard.tsx';
import { Counsel } from './review/Counsel.tsx';
import { CounselGhosts } from './review/CounselGhosts.tsx';
import { ReplayOffers } from './review/ReplayOffers.tsx';
import { useReview } from './review/useReview.ts';
import { useCommand } from './useCommand.ts';
import { useRecap } from './useRecap.ts';
import { useThreats } from './useThreats.ts';

const Directing = lazyComponent(async () => (await import('./map/camera/Directing.tsx')).Directing);

/** The guide's lesson, and the tiles that it points at. It tells the result itself. */
export interface Guide {
  readonly card: ReactNode;
  readonly tiles: readonly Coord[];
  /** The lesson, if it is one for a foray. */
  readonly prompt?: Line;
  readonly showsCourt: boolean;
}

interface Props {
  readonly seated: Seated<'conquest'>;
  readonly state: Conquest;
  readonly sightings: readonly Sighting[];
  readonly guide: Guide | undefined;
  /** Another's foray, in small. */
  readonly note?: ReactNode;
  /** A lair fight covers it. */
  readonly inert: boolean;
}

/** The map, which fills the table, and the panels at its edges. */
export function MapScreen({ seated, state, sightings, guide, note, inert }: Props): ReactNode {
  const { viewerState } = seated;
  const { outcome, place } = viewerState.view;
  const command = useCommand(seated, state);
  const { side, unit } = command;
  const pointer = usePointer(command);
  const [camera] = useState(() => new Camera(state.terrain.length));
  const recap = useRecap(viewerState, side, sightings);
  const [showThreats, setShowThreats] = useState(false);
  const threats = useThreats(command);

  const { at, intent, tapped } = pointer;
  const aim = at &&
    intent &&
    unit && { state: command.state, at, intent, unit, threat: threats.get(at), planning: !command.myTurn };
  // Under a mouse, the lit tile says all there is to say about a safe move.
  const hovers = aim && !tapped && (intent.type !== 'move' || aim.threat !== undefined);
  const home = state.sides[side ?? state.seenBy ?? state.active].capital;
  const { onMap: reviewed, pointed } = useReview();
  const beacons = guide?.tiles ?? reviewed?.differences[pointed]?.tiles.slice(0, 1) ?? [];
  const chosen = (tapped ? at : undefined) ?? command.at ?? beacons[0] ?? home;
  // A previewed tile must not be moved from under the finger for the sake of others.
  const focus = tapped ? [chosen] : [chosen, ...beacons, ...command.plans.keys()];
  const onShow = useOnShow();
  const recapped = recap.shown.at(-1);

  return (
    <div className={styles.mapScreen} inert={inert}>
      <CrashGuard part="map">
        <Board
          command={command}
          pointer={pointer}
          camera={camera}
          focus={onShow && !command.at ? [] : focus}
          directed={onShow}
          threats={threats}
          showThreats={showThreats && !outcome}
          recap={recap.shown}
          beacons={beacons}
        >
          {reviewed && <CounselGhosts turn={reviewed} />}
        </Board>
      </CrashGuard>
      <Trailing byTouch={pointer.byTouch}>
        <div className={styles.mapNotes} data-panel>
          {rulesOf(state).ages && guide?.showsCourt !== false && <Court command={command} onShow={onShow} />}
          {!inert && <TableNotices newsClassName={styles.mapNews} {...seated} />}
          {!guide && <Alarms viewerState={viewerState} command={command} />}
          {guide ? guide.card : <AgeDawn command={command} />}
          {note}
          <GiftChoice command={command} />
          <DutyNews command={command} />
          <PlanCard command={command} />
          <p className={clsx(styles.mapCaption, recapped && 'panel glass')} role="status">
            {recapped && narrate(recapped, state, side)}
          </p>
        </div>
        <div className={styles.clearing} data-clearing>
          {side && <TurnCall side={side} />}
          {onShow ? (
            !reviewed && <Directing camera={camera} onHandBack={() => command.select({})} />
          ) : (
            <SkipWilds state={state} />
          )}
          {aim && hovers && (
            <ByTile
              camera={camera}
              at={aim.at}
              spare={[aim.unit.at, ...wildsOf(state).map((wild) => wild.at)]}
            >
              <OrderPreview {...aim} />
            </ByTile>
          )}
        </div>
        <div className={styles.mapZoom} data-panel>
          <ZoomButton camera={camera} focus={chosen} />
        </div>
        <div className={styles.mapDock} data-panel>
          <CrashGuard part="selection">
            {aim && tapped ? (
              <OrderPreview {...aim} onConfirm={() => pointer.press(aim.at, true)} />
            ) : reviewed && !command.at ? (
              <Counsel turn={reviewed} camera={camera} />
            ) : (
              (command.at || !(guide || onShow)) && <Inspector command={command} />
            )}
          </CrashGuard>
        </div>
        <div className={styles.mapControls} data-panel>
          {!outcome && <ReplayOffers />}
          {outcome
            ? !guide && <ConquestEnd {...seated} state={state} outcome={outcome} />
            : side && (
                <TurnControls command={command} turn={place?.turn}>
                  <LensButtons
                    myTurn={command.myTurn}
                    recap={recap}
                    showThreats={showThreats}
                    onThreats={setShowThreats}
                  />
                </TurnControls>
              )}
        </div>
      </Trailing>
    </div>
  );
}
