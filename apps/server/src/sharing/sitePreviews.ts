import { type Preview, plain } from './Preview.ts';

export const SITE_PREVIEW: Preview = {
  title: 'Lairlands',
  description: 'Slay the monsters and claim the land, live in your browser.',
  poster: {
    backdrop: 'home',
    headline: plain('Slay the monsters. Claim the land.'),
    scene: { type: 'lineup', caption: 'Free, in your browser, with no sign-up' },
  },
};

export const TV_PREVIEW: Preview = {
  title: 'Lairlands TV',
  description: 'The best public match of the moment, and then the next.',
  poster: {
    backdrop: 'duel',
    label: 'On air',
    live: true,
    headline: plain('Lairlands TV'),
    scene: { type: 'lineup', caption: 'The best match of the moment, and then the next' },
  },
};
