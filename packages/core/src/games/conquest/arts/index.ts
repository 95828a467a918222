export { artsOf, isArtOpen, isCatchingUp, knows, priceOfArt } from './arts.ts';
export { describeArt, describeDecree, describePerk, describeUnit, preyOf } from './describe.ts';
export { artRow, decreeOf, giftOf, isFor, perksOf, restOf, skillWaitOf, strideOf } from './perks.ts';
