import { type FileRead, fileFault, LIMITS, readMatchFile } from '@lairlands/protocol';

/** `readAsText` honours a byte order mark, so a file that was saved again as UTF-16 reads the same. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(reader.error);
    reader.readAsText(file);
  });
}

export async function readChosenFile(file: Blob): Promise<FileRead> {
  return file.size > LIMITS.fileBytes
    ? fileFault('oversized', `The limit is ${LIMITS.fileBytes / 1e6} MB.`)
    : readMatchFile(await textOf(file));
}
