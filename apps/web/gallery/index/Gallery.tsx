import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { CATALOGUE } from '../catalogue.ts';
import { Frames, frameAddress, SIZES } from './Frames.tsx';
import styles from './gallery.module.css';

function addressOf(example: string, size: string): string {
  return `/?example=${example}&size=${size}`;
}

export function Gallery(): ReactNode {
  const [query] = useSearchParams();
  const [filter, setFilter] = useState('');
  const size = query.get('size') ?? 'both';
  const shown = CATALOGUE.find(({ id }) => id === query.get('example')) ?? CATALOGUE[0];
  const listed = CATALOGUE.filter(({ area, name }) =>
    `${area} ${name}`.toLowerCase().includes(filter.toLowerCase()),
  );
  if (!shown) return null;
  return (
    <div className={styles.gallery}>
      <nav aria-label="Examples">
        <input
          type="search"
          aria-label="Filter"
          placeholder={`Filter ${CATALOGUE.length} examples`}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        {[...new Set(listed.map(({ area }) => area))].map((area) => (
          <section key={area}>
            <h2>{area}</h2>
            {listed
              .filter((entry) => entry.area === area)
              .map(({ id, name }) => (
                <Link key={id} href={addressOf(id, size)} aria-current={id === shown.id}>
                  {name}
                </Link>
              ))}
          </section>
        ))}
      </nav>
      <main>
        <header>
          <h1>
            {shown.area}: {shown.name}
          </h1>
          {[...Object.keys(SIZES), 'both'].map((each) => (
            <Link key={each} href={addressOf(shown.id, each)} aria-current={each === size}>
              {each}
            </Link>
          ))}
          <a href={frameAddress(shown.id)}>alone</a>
        </header>
        <Frames key={shown.id} id={shown.id} size={size} />
      </main>
    </div>
  );
}
