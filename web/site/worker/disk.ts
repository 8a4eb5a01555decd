// The disk that Python sees, which is in the worker's memory. These are the parts of Emscripten's `FS` that we use.
export interface Disk {
  ErrnoError: new (code: number) => Error;
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  create(path: string): object;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rmdir(path: string): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
}

export const parentOf = (path: string) => path.slice(0, path.lastIndexOf("/"));
