// npm runs this when it installs Lairlands from a git URL, where there is no build yet, and when it packs it.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const BUILD_TYPES = 'apps/server/buildTypes.js';

const { bin, exports, packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const packing = process.argv.includes('--pack');
// A checkout's own `pnpm install` builds nothing.
const wanted = packing || !process.env.npm_config_user_agent?.startsWith('pnpm');

if (wanted && !existsSync(bin.lairlands)) {
  // Settings of the outer install, such as `--global` or `--omit=dev`, are not meant for this one.
  const kept = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_config_(global|prefix|local_prefix|location|omit|include|only|production|package|call)|NODE_ENV)$/i.test(
        name,
      ),
  );
  const env = { ...Object.fromEntries(kept), CI: '1', TURBO_TELEMETRY_DISABLED: '1' };
  for (const task of [
    'install --frozen-lockfile --ignore-scripts',
    '--filter "@lairlands/server..." build',
  ]) {
    execSync(`npx --yes ${packageManager} ${task}`, { stdio: ['ignore', 2, 2], env });
  }
}

// Types that an earlier packing left may be older than the build.
if (wanted && existsSync(BUILD_TYPES) && (packing || !existsSync(exports['./rules'].types))) {
  execFileSync(process.execPath, [BUILD_TYPES], { stdio: ['ignore', 2, 2] });
}
