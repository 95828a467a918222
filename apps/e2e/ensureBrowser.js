import { spawnSync } from 'node:child_process';
import { findBrowser } from '@lairlands/chromium';

if (!findBrowser()) spawnSync('playwright install chromium', { shell: true, stdio: 'inherit' });

if (!findBrowser()) {
  console.error(
    'The browser tests need Chromium, and none could be found or downloaded. ' +
      'Install it (on Debian: apt-get install chromium), or set CHROMIUM to the path of Chrome or Chromium.',
  );
  process.exit(1);
}
