const MOVING = { reducedMotion: 'no-preference' };
export const PHONE = {
  ...MOVING,
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP = { ...MOVING, viewport: { width: 1440, height: 900 } };
