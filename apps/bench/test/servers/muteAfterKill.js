import { existsSync } from 'node:fs';
import { join } from 'node:path';

const hasRun = existsSync(join(process.env.DATA_DIR, 'lairlands.db'));
await import(hasRun ? './mute.js' : '../../../server/dist/lairlands.js');
