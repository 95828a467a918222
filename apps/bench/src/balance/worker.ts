export { playBout as default } from './playBout.ts';
