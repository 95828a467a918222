import { useLayoutEffect, useRef } from 'react';
import { styleTempo } from '../../../settings/tempo.ts';
import { FLIGHT_MS } from './poolFrames.ts';
import type { Cue } from './takeCues.ts';

function fly(die: Element, from: DOMRect): void {
  const to = die.getBoundingClientRect();
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  die.animate(
    {
      translate: [`${across}px ${down}px`, '0 0'],
      scale: [from.width / to.width, 1],
      rotate: ['-1turn', '0turn'],
    },
    { duration: FLIGHT_MS * 0.8 * styleTempo(), easing: 'ease-in-out' },
  );
}

/** Flies each die that is taken from where it last lay in the pool to the card that is marked `data-taking`. */
export function useFlight(cue: Cue | undefined): void {
  const places = useRef(new Map<string | null, DOMRect>());
  const flown = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (cue && cue.serial !== flown.current) {
      const from = places.current.get(`Die ${cue.take.die}`);
      const die = document.querySelector('[data-taking] [data-part="slot"] svg');
      if (die && from) fly(die, from);
    }
    flown.current = cue?.serial;
    // Of twins, the one in hand is the one that flies.
    const dice = ['[data-tray] [role="img"]', '[data-tray] [aria-pressed="true"] > svg'].flatMap(
      (selector) => [...document.querySelectorAll(selector)],
    );
    places.current = new Map(dice.map((die) => [die.ariaLabel, die.getBoundingClientRect()]));
  });
}
