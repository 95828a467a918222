// npm runs this when it installs Lairlands from a git URL, where there is no build yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { bin, packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));

if (!process.env.npm_config_user_agent?.startsWith('pnpm') && !existsSync(bin.lairlands)) {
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
