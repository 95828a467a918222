import { SETTINGS } from '../../scripts/vitest/settings.js';

export default { test: SETTINGS };
