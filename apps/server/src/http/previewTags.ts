import { versionOf } from '../sharing/Pictures.ts';
import { POSTER_HEIGHT, POSTER_WIDTH } from '../sharing/Preview.ts';
import type { Subject } from '../sharing/Previews.ts';

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function metas(key: string, prefix: string, values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, content]) => content !== undefined)
    .map(([name, content]) => `<meta ${key}="${prefix}:${name}" content="${escaped(String(content))}">`)
    .join('');
}

/** The tags by which chat apps unfurl a link. A picture needs the `site`'s whole address. */
export function previewTags({ title, description, poster, path }: Subject, site: string | undefined): string {
  // The version only makes an app fetch the picture anew. Whichever is asked for, the present one is sent.
  const image = site && `${site}${path}/preview.png?v=${versionOf(poster)}`;
  const picture = image ? { image, 'image:alt': `${title}. ${description}` } : {};
  const size = image ? { 'image:width': POSTER_WIDTH, 'image:height': POSTER_HEIGHT } : {};
  const words = { title, description };
  return (
    metas('property', 'og', { site_name: 'Lairlands', type: 'website', ...words, ...picture, ...size }) +
    metas('name', 'twitter', { card: image ? 'summary_large_image' : 'summary', ...words, ...picture })
  );
}
