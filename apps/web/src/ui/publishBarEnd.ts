/** A `ref` for whatever is along the top of a screen. Drawers hang under it, at `--bar-end`. */
export function publishBarEnd(bar: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty('--bar-end', `${bar.offsetHeight}px`),
  );
  observer.observe(bar);
  return () => observer.disconnect();
}
