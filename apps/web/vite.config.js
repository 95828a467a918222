import { createRequire } from 'node:module';
import { basename } from 'node:path';
import react from '@vitejs/plugin-react';
import { optimize } from 'svgo';
import { defineConfig } from 'vite';
import iconNames from './src/art/iconNames.json' with { type: 'json' };

const ICONS = 'virtual:icons/';

/** A tenth of a unit in 512 is far below a pixel, and the digits beyond it are a third of an icon's weight. */
function outlineOf(body) {
  const plugins = [{ name: 'convertPathData', params: { floatPrecision: 1 } }];
  return optimize(`<svg>${body}</svg>`, { plugins }).data.match(/ d="([^"]+)"/)[1];
}

/** The whole icon set is megabytes, so only the outlines of the named icons are bundled, in a module for each group. */
const pickIcons = {
  name: 'pick-icons',
  resolveId: (id) => (id.startsWith(ICONS) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${ICONS}`)) return undefined;
    const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
    const outlines = Object.entries(iconNames[id.split('/').at(-1)]).map(([ours, theirs]) => [
      ours,
      outlineOf(icons[theirs].body),
    ]);
    return `export default ${JSON.stringify(Object.fromEntries(outlines))}`;
  },
};

const server = `http://localhost:${process.env.PORT || 3000}`;

export default defineConfig({
  base: './',
  clearScreen: false,
  plugins: [react(), pickIcons],
  // Readable in the inspector and in tests. No two modules share a file name.
  css: { modules: { generateScopedName: (name, file) => `${basename(file).split('.')[0]}_${name}` } },
  build: {
    assetsInlineLimit: 0,
    // The server finds the pictures and fonts by it, to draw the picture of a link.
    manifest: true,
    // All the styles are a few kilobytes, so one sheet saves each screen a request.
    cssCodeSplit: false,
    // Preloading only saves time, and the browsers that lack it work without.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // One first script.
        codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
        // Chromium then compiles a screen's code while it loads, and not in the middle of the first tap.
        postBanner: ({ isEntry }) => (isEntry ? '' : '//# allFunctionsCalledOnLoad'),
      },
    },
  },
  server: { proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } } },
});
