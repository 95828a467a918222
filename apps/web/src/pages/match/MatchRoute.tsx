import { findCode } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Redirect, useParams, useSearch } from 'wouter';
import { matchPath, tidySearch } from '../../browser/addresses.ts';
import { Chat } from '../../match/chat/Chat.tsx';
import { MatchPage } from './MatchPage.tsx';

/** Opens the match that an address names, even if a sentence's punctuation was copied with it. */
export function MatchRoute(): ReactNode {
  const given = useParams()['*'] ?? '';
  const search = useSearch();
  const code = findCode(`/m/${given}`) ?? given;
  const query = tidySearch(search);
  if (code !== given || query !== search)
    return <Redirect to={matchPath(code) + (query && `?${query}`)} replace />;
  return (
    <Chat>
      <MatchPage key={code} code={code} />
    </Chat>
  );
}
