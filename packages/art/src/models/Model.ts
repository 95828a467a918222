import type { Camera, Scene } from 'three';
import type { PiecePose, Pose } from '../frames.ts';
import type { Part } from '../kit/Part.ts';

// What a file in each of these folders exports as `model`.

/** Of heroes, monsters and units. It stands on the origin facing +x, and a person is about 1.3 high. */
export interface FigureModel {
  build(pose: Pose, sideColor: string): Part;
  /** How high and how far across the middle of its face is when idle, and the width of its portrait. */
  readonly face: { readonly height: number; readonly span: number; readonly across?: number };
  /** Shrinks a large figure to fit the frame of a map piece. */
  readonly pieceSize?: number;
  /** Lowers the WebP quality of a piece with so much detail that it would weigh too much. */
  readonly pieceQuality?: number;
  /** Builds its map piece, where that differs from what `build` makes. */
  buildPiece?(pose: PiecePose): Part;
  /** It never stands on the map, so it gets no piece, and `build` is asked only for the poses of the stage. */
  readonly stageOnly?: boolean;
}

/** Of scenery: the pictures of one thing by name, each standing on a tile of side 1 about the origin. */
export type SceneryModel = Readonly<Record<string, () => Part>>;

/** Of backdrops, which bring their own lights. */
export type BackdropModel = () => { readonly scene: Scene; readonly camera: Camera };

/** Of props, which stand on the origin at a figure's scale. */
export type PropModel = () => Part;
