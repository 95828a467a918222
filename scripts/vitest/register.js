import { register } from 'node:module';

register('./stripTypes.js', import.meta.url);
process.setSourceMapsEnabled(true);
