import { expect, test } from 'vitest';
import { JsonPages } from '../src/platform/JsonPages.ts';

test('any slice of a list is that of an array, however much has been put away', () => {
  const [pages, array] = [new JsonPages(), []];
  const edges = [0, 1, 31, 32, 33, 47, 48, 63, 64, 65, 96, 130];
  for (let length = 0; length <= 130; length++) {
    expect(pages.length).toBe(length);
    for (const start of edges)
      for (const end of edges.filter((each) => each <= length))
        expect(JSON.stringify(pages.slice(start, end))).toBe(JSON.stringify(array.slice(start, end)));
    for (const list of [pages, array]) list.push({ type: 'moved', length });
  }
});
