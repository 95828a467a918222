import { useSearch } from 'wouter';

/** The page of the game that sent the player here, if one did. */
export function useWayBack(): string | undefined {
  return new URLSearchParams(useSearch()).get('next')?.match(/^\/(?![/\\])\S*$/)?.[0];
}
