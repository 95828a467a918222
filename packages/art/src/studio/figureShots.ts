import { PIECE, PIECE_POSES, type PiecePose, type Pose, STAGE, STAGE_POSES } from '../frames.ts';
import { group, type Part } from '../kit/Part.ts';
import { SIDE_COLORS } from '../kit/palette.ts';
import type { FigureModel } from '../models/Model.ts';
import { strip, touchesEdge } from './finish.ts';
import { inked } from './ink.ts';
import { byFileName, type NamedShots } from './Shot.ts';

const HEROES = import.meta.glob<FigureModel>('../models/heroes/*.ts', { eager: true, import: 'model' });
const MONSTERS = import.meta.glob<FigureModel>('../models/monsters/*.ts', { eager: true, import: 'model' });
const UNITS = import.meta.glob<FigureModel>('../models/units/*.ts', { eager: true, import: 'model' });

/** A piece leans away from the map's camera, so that a brim does not hide its face. */
const LEAN_BACK = 0.13;

function shotsOf(name: string, model: FigureModel, color: string, fights: boolean): NamedShots {
  const posed = (pose: Pose): Part => group(model.build(pose, color));
  const { height, span, across = 0 } = model.face;
  const closeUp = { pixels: 128, span, foot: 0.5 + height / span, tilt: 0 };
  const portrait = (): HTMLCanvasElement => inked(posed('idle').at(-across, 0), closeUp, 1.5);
  const framed = (pose: Pose, picture: HTMLCanvasElement): HTMLCanvasElement => {
    if (touchesEdge(picture))
      throw new Error(`${name} leaves its frame of ${picture.width} px in the pose ${pose}.`);
    return picture;
  };
  const piece = (pose: PiecePose): HTMLCanvasElement =>
    framed(
      pose,
      inked(
        group(model.buildPiece?.(pose) ?? model.build(pose, color))
          .size(model.pieceSize ?? 1)
          .turn(-LEAN_BACK),
        PIECE,
        2.2,
      ),
    );
  const fighter = (pose: Pose): HTMLCanvasElement => framed(pose, inked(posed(pose), STAGE, 3));
  const onMap: NamedShots = [
    [
      `pieces/${name}`,
      { quality: model.pieceQuality ?? 0.75, take: () => strip(PIECE_POSES.map(piece), PIECE.pixels) },
    ],
  ];
  const onStage: NamedShots = [
    [`figures/${name}`, { quality: 0.85, take: () => fighter('idle') }],
    [`fighters/${name}`, { quality: 0.73, take: () => strip(STAGE_POSES.map(fighter), STAGE.pixels) }],
  ];
  return [
    [`portraits/${name}`, { quality: 0.85, take: portrait }],
    ...(model.stageOnly ? [] : onMap),
    ...(fights ? onStage : []),
  ];
}

function inBothColors(name: string, model: FigureModel, fights: boolean): NamedShots {
  return Object.entries(SIDE_COLORS).flatMap(([side, color]) =>
    shotsOf(`${name}-${side}`, model, color, fights),
  );
}

export function figureShots(): NamedShots {
  return [
    ...byFileName(HEROES).flatMap(([kind, model]) => inBothColors(kind, model, true)),
    ...byFileName(MONSTERS).flatMap(([kind, model]) => shotsOf(`${kind}-monster`, model, '', true)),
    // A Warrior is both a hero and a unit.
    ...byFileName(UNITS).flatMap(([kind, model]) => inBothColors(`unit-${kind}`, model, false)),
  ];
}
