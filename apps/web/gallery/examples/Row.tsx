import type { ReactNode } from 'react';

export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 16 }}>{children}</div>;
}

export function Captioned({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <figure
      style={{ display: 'grid', justifyItems: 'center', gap: 4, margin: 0, minWidth: 88, fontSize: '2.5rem' }}
    >
      {children}
      <figcaption style={{ fontSize: '0.75rem' }}>{name}</figcaption>
    </figure>
  );
}

export function Box({
  width,
  height,
  children,
}: {
  width: number;
  height: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      style={{
        position: 'relative',
        isolation: 'isolate',
        display: 'grid',
        overflow: 'hidden',
        width,
        height,
      }}
    >
      {children}
    </div>
  );
}
