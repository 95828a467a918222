import { capitalised, type MatchView } from '@lairlands/core';

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function wordsFor(view: MatchView | undefined): { title: string; description: string } {
  if (!view)
    return { title: 'Lairlands', description: 'Slay the monsters and claim the land, live in your browser.' };
  const mode = capitalised(view.mode);
  const names = view.players.map(({ name }) => name).join(' against ');
  if (view.phase === 'open')
    return {
      title: `${names} challenges you to a ${mode}`,
      description: 'Take the seat and play in your browser, with no sign-up.',
    };
  return {
    title: `${mode}: ${names}`,
    description: view.phase === 'over' ? 'See how the match ended.' : 'Watch the match in your browser.',
  };
}

/** The Open Graph tags by which chat apps unfold a link. */
export function previewTags(view: MatchView | undefined): string {
  return Object.entries({ site_name: 'Lairlands', ...wordsFor(view) })
    .map(([property, content]) => `<meta property="og:${property}" content="${escaped(content)}">`)
    .join('');
}
