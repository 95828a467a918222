import { useEffect, useState } from 'react';

/** Whether this entry of the tab's history has been shown before, other than just before a reload. */
function isRevisited(): boolean {
  const shownIn: unknown = history.state?.shownIn;
  const [load] = performance.getEntriesByType('navigation');
  const reloaded =
    load instanceof PerformanceNavigationTiming && load.type === 'reload' && load.name === location.href;
  return shownIn !== undefined && (shownIn === performance.timeOrigin || !reloaded);
}

/** For a page that acts as it opens. A link or a reload asks for that, while Back and Forward do not. */
export function useAskedFor(): [asked: boolean, ask: () => void] {
  const [asked, setAsked] = useState(() => !isRevisited());
  useEffect(() => {
    history.replaceState({ shownIn: performance.timeOrigin }, '');
    // The browser may keep a whole page that was left, and show it again as it was.
    const leave = (): void => setAsked(false);
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  }, []);
  return [asked, () => setAsked(true)];
}
