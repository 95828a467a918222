import { SETTINGS } from '../../scripts/vitest/settings.js';

export default { test: { ...SETTINGS, testTimeout: 240_000 } };
