// Which blocks of a file in Python's file system have been written to.

import { BLOCK } from "./device-file.js";

/**
 * Watches every write from now on. The function that it gives takes the changes so far.
 * @type {(FS: any, path: string) => () => [Map<number, Uint8Array>, number]}
 */
export function watchChanges(FS, path) {
  /** @type {Set<number>} */
  const written = new Set();
  const write = FS.write;
  /** @type {(stream: any, buffer: unknown, offset: number, length: number, at?: number, own?: boolean) => number} */
  FS.write = (stream, buffer, offset, length, at, own) => {
    if (stream.path === path) {
      const start = at ?? stream.position;
      for (let block = Math.floor(start / BLOCK); block * BLOCK < start + length; block++)
        written.add(block);
    }
    return write(stream, buffer, offset, length, at, own);
  };

  return () => {
    const [stream, { size }, changed] = [FS.open(path, "r"), FS.stat(path), new Map()];
    for (const index of [...written].filter((one) => one * BLOCK < size)) {
      const block = new Uint8Array(Math.min(BLOCK, size - index * BLOCK));
      FS.read(stream, block, 0, block.length, index * BLOCK);
      changed.set(index, block);
    }
    FS.close(stream);
    written.clear();
    return [changed, size];
  };
}
