/** A browser reads the manifest and the icons late, when a navigation has moved what a relative base means. */
export function pinLinks(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel="manifest"], link[rel$="icon"]'))
    link.setAttribute('href', link.href);
}
