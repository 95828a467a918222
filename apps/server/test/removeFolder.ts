import { rmSync } from 'node:fs';

/** Windows keeps a file until libsql's statements are collected, and its temporary folder is cleaned anyway. */
export function removeFolder(folder) {
  try {
    rmSync(folder, { recursive: true, maxRetries: 3 });
  } catch (error) {
    if (process.platform !== 'win32') throw error;
  }
}
