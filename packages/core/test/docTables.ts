import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

/** Padded as the formatter would have it. */
export function table(headings, rows) {
  const widths = headings.map((_, column) =>
    Math.max(3, ...[headings, ...rows].map((cells) => String(cells[column]).length)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

/** Holds a page of docs/ to these sections, each between comments that name it. `--update` writes them. */
export async function expectSections(page, sections) {
  const path = fileURLToPath(new URL(`../../../docs/${page}`, import.meta.url));
  const filled = [];
  const doc = readFileSync(path, 'utf8').replace(/<!-- (\w+) -->.*?<!-- \/\1 -->/gs, (_, name) => {
    filled.push(name);
    return `<!-- ${name} -->\n\n${sections[name]}\n\n<!-- /${name} -->`;
  });
  expect(filled.sort()).toEqual(Object.keys(sections).sort());
  await expect(doc).toMatchFileSnapshot(path);
}
