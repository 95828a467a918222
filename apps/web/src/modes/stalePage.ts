/** A tab that stayed open through an upgrade can meet a mode or a ruleset that it lacks. */
export const STALE_PAGE = {
  ok: false,
  code: 'outdated',
  message: 'This match has newer rules than this page. Trying again loads them.',
} as const;
