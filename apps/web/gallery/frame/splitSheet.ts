/** The build does not minify, so a brace at the start of a line ends a rule of the top level. */
const END_OF_RULE = /(?<=^\}$)/m;

/** The rules that a change to their sheet makes the browser apply to the whole page again. */
const FAR_REACHING = /^@(font-face|layer|property)\b/m;

function rulesOnPage(): string {
  return [...document.styleSheets]
    .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText))
    .join();
}

/**
 * Replaces the build's one style sheet by several, with the same rules in the same order. When a resize changes the
 * answer to a media query, the browser takes up that query's whole sheet anew, and with it every font.
 */
export async function splitSheet(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>('link[rel="stylesheet"]');
  if (!link) throw new Error('The gallery’s build has no style sheet.');
  const before = rulesOnPage();
  const runs: string[][] = [];
  let last: boolean | undefined;
  for (const rule of (await (await fetch(link.href)).text()).split(END_OF_RULE)) {
    const kind = FAR_REACHING.test(rule);
    if (kind !== last) runs.push([]);
    runs.at(-1)?.push(rule);
    last = kind;
  }
  link.replaceWith(
    ...runs.map((rules) => Object.assign(document.createElement('style'), { textContent: rules.join('') })),
  );
  if (rulesOnPage() !== before) throw new Error('Splitting the style sheet changed its rules.');
}
