import { type Frame, PIECE, PIECE_POSES, type Pose, STAGE, STAGE_POSES } from '../frames.ts';
import { group } from '../kit/Part.ts';
import { SIDE_COLORS } from '../kit/palette.ts';
import type { FigureModel } from '../models/Model.ts';
import { outlined, strip } from './finish.ts';
import { photograph } from './render.ts';
import { byFileName, type NamedShots } from './Shot.ts';

const HEROES = import.meta.glob<FigureModel>('../models/heroes/*.ts', { eager: true, import: 'model' });
const MONSTERS = import.meta.glob<FigureModel>('../models/monsters/*.ts', { eager: true, import: 'model' });
const UNITS = import.meta.glob<FigureModel>('../models/units/*.ts', { eager: true, import: 'model' });

/** Every figure faces right, and a screen mirrors it. */
const TURN = 0.6;

function shotsOf(name: string, model: FigureModel, color: string, fights: boolean): NamedShots {
  const posed = (pose: Pose, frame: Frame, outline: number, turn = TURN): HTMLCanvasElement =>
    outlined(photograph(group(model.build(pose, color)).turn(0, turn), frame), outline);
  const stripOf = (poses: readonly Pose[], frame: Frame, outline: number): HTMLCanvasElement =>
    strip(
      poses.map((pose) => posed(pose, frame, outline)),
      frame.pixels,
    );
  const { height, span } = model.face;
  const portrait = { pixels: 128, span, foot: 0.5 + height / span, tilt: 0 };
  const everyone: NamedShots = [
    [`portraits/${name}`, { quality: 0.85, take: () => posed('idle', portrait, 1.5, TURN / 2) }],
    [`pieces/${name}`, { quality: 0.85, take: () => stripOf(PIECE_POSES, PIECE, 2.2) }],
  ];
  const fighters: NamedShots = [
    [`figures/${name}`, { quality: 0.85, take: () => posed('idle', STAGE, 3) }],
    [`fighters/${name}`, { quality: 0.8, take: () => stripOf(STAGE_POSES, STAGE, 3) }],
  ];
  return fights ? [...everyone, ...fighters] : everyone;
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
