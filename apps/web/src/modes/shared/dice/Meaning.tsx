import { capitalised } from '@lairlands/core';
import { CONDITIONS, type Condition, exampleOf } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Chip } from './Chip.tsx';

/** The conditions that some cards' texts name, in any form of the word: "stuns", "poison". */
export function conditionsIn(texts: readonly string[]): Condition[] {
  return CONDITIONS.filter((condition) => {
    const stem = new RegExp(`\\b${condition.replace(/(ned|ning|ed)$/, '')}`, 'i');
    return texts.some((text) => stem.test(text));
  });
}

/** What a condition means, by an example. */
export function Meaning({ condition }: { condition: Condition }): ReactNode {
  const [name, text] = exampleOf(condition);
  return (
    <p className="muted">
      <Icon name={condition} /> {/\d/.test(name) && 'For example, '}
      <b>{name}</b>: {text}
    </p>
  );
}

/** The same, behind the condition's name. */
export function MeaningChip({ condition }: { condition: Condition }): ReactNode {
  const name = capitalised(condition);
  return (
    <Chip tone={condition} heading={name} explanation={<Meaning condition={condition} />}>
      <Icon name={condition} /> {name}?
    </Chip>
  );
}
