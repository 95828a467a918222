export { sightOf } from './sight.ts';
export { type Lookout, lookOut, withSightings } from './sightings.ts';
