export { think as default } from '@lairlands/bots';
