export { Archer } from './Archer.ts';
export { ListOfUnits } from './ListOfUnits.ts';
export { MilitaryUnit } from './MilitaryUnit.ts';
export { Settler } from './Settler.ts';
export { Tile } from './Tile.ts';
export { Unit } from './Unit.ts';
export { Warrior } from './Warrior.ts';
export { Worker } from './Worker.ts';
