export { storyOf } from './storyOf.ts';
export { wordRemark } from './wordRemark.ts';
