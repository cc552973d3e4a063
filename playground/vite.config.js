import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import tsconfig from '../tsconfig.json' with { type: 'json' };

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const TITLES = {
  'index.html': 'Duel',
  'brawler.html': 'Brawler',
  'sheets.html': 'Sheets',
  'gallery.html': 'Gallery',
  'swarm.html': 'Swarm',
  'rig.html': 'Rig',
};

/** A page's file holds only its content. This puts the shared head and navigation around it. */
function inLayout(content, { filename }) {
  const current = basename(filename);
  const links = Object.entries(TITLES).map(
    ([page, title]) =>
      `<a href="./${page}" ${page === current ? 'aria-current="page"' : ''}>${title}</a>`,
  );
  const parts = { title: TITLES[current], links: links.join(''), content };
  return readFileSync(here('common/layout.html'), 'utf8').replace(
    /{(\w+)}/g,
    (_, name) => parts[name],
  );
}

export default defineConfig({
  // Relative links, so that the built files work from any folder of any host.
  base: './',
  plugins: [{ name: 'layout', transformIndexHtml: { order: 'pre', handler: inLayout } }],
  resolve: {
    alias: Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
      find: new RegExp(`^${name}$`),
      replacement: here(`../${source}`),
    })),
  },
  build: {
    rolldownOptions: {
      input: Object.keys(TITLES).map(here),
    },
  },
});
