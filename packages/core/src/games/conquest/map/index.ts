export { type Coord, coordAt, stepsBetween, xOf, yOf } from './coords.ts';
export { centreOf, halfOf } from './regions.ts';
export {
  Atlas,
  IMPROVEMENTS,
  improvementAt,
  isLand,
  TERRAIN_MARKS,
  type Terrain,
  type TerrainRows,
} from './terrain.ts';
