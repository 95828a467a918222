const ADDRESSES = import.meta.glob<string>('./**/*.webp', {
  base: '../pictures',
  eager: true,
  query: '?url',
  import: 'default',
});

/** The address of a baked picture, such as `portraits/thief-blue`. */
export function pictureOf(name: string): string | undefined {
  return ADDRESSES[`./${name}.webp`];
}
