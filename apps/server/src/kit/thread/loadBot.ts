import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bot, Picker } from '@lairlands/bots/kit';
import { describeThrow, placeIn, show } from '../describeThrow.ts';

export interface BotModule {
  readonly default: Bot;
  readonly pick?: Picker;
}

const SMALLEST = 'export default ({ legal }) => legal.at(-1);';

/** Node leaves the place out of a module's syntax error, but its own check prints it. */
function lineOfSyntaxError(source: Buffer): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: source });
  return /^\[stdin\]:(\d+)/m.exec(String(stderr))?.[1];
}

function whyNotParsed(path: string, error: SyntaxError): string {
  const source = readFileSync(path);
  if (source.subarray(0, 4).includes(0))
    return 'is saved as UTF-16, which Node cannot read. Save it as UTF-8.';
  const line = /^\.m?js$/.test(extname(path)) && lineOfSyntaxError(source);
  if (line) return `has a syntax error on line ${line}: ${error.message}`;
  if (/token 'export'|import statement outside/.test(error.message))
    return 'is read as CommonJS, which has no import or export. Run "npm pkg set type=module" in its folder, or end its name in .mjs.';
  return placeIn(error.stack ?? '')
    ? describeThrow(error)
    : `cannot be loaded, or a file that it imports: ${error}`;
}

function whyNotLoaded(path: string, error: unknown): string {
  if (error instanceof SyntaxError) return whyNotParsed(path, error);
  const { code, message = '' } = Object(error) as Partial<NodeJS.ErrnoException>;
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION' && message.includes(basename(path)))
    return `is not a kind of file that Node ${process.versions.node} runs. Name a .js or .mjs file.`;
  if (code === 'ERR_MODULE_NOT_FOUND' && message.includes("package 'lairlands'"))
    return 'imports lairlands, which is not installed in its folder. Install the package there.';
  return code?.startsWith?.('ERR_') ? `cannot be loaded: ${message}` : describeThrow(error);
}

/** The module, or what is wrong with it, to follow its name. */
export async function loadBot(path: string): Promise<BotModule | string> {
  let loaded: Partial<BotModule>;
  try {
    loaded = await import(pathToFileURL(path).href);
  } catch (error) {
    return whyNotLoaded(path, error);
  }
  if (typeof loaded.default === 'function') return loaded as BotModule;
  const found = loaded.default === undefined ? 'has no default export' : `exports ${show(loaded.default)}`;
  return `${found}, and a bot is a function. The smallest is: ${SMALLEST}`;
}
