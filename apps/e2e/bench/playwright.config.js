import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.js';

// One at a time, since each measures the machine.
export default defineConfig({ ...tests, testDir: '.', projects: undefined, workers: 1 });
