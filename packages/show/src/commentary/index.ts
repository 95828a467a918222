export { sideName } from './sideName.ts';
export { storyOf } from './storyOf.ts';
export { wordRemark } from './wordRemark.ts';
