export { blendOf, KNOTS, modelOf, type Reading, type Weights } from './model.ts';
export { readingOf } from './outlookOf.ts';
