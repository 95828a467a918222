// Loaded into a server with `--import`, so that the server itself needs no way to be measured.
export interface Reading {
  /** Microseconds, of all threads, user and system. */
  readonly cpu: number;
  readonly heapMB: number;
  readonly peakRssMB: number;
}

process.on('message', (collect) => {
  if (collect === 'collect') for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const reading: Reading = {
    cpu: user + system,
    heapMB: process.memoryUsage().heapUsed / 1e6,
    peakRssMB: (process.resourceUsage().maxRSS * 1024) / 1e6,
  };
  process.send?.(reading);
});
