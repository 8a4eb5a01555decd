// Keeps the folder that Python works in equal to the browser's store.
import { type Disk, parentOf } from "./disk";
import { type Change, readStore, writeStore } from "./store";

/** Messages show paths from here. */
const FOLDER = "/printkit";
const NOT_STORED = "";

export class Mirror {
  /** The stored version that each file in the folder is a copy of. */
  private readonly versions = new Map<string, string>();

  constructor(private readonly disk: Disk) {
    disk.mkdirTree(FOLDER);
    disk.chdir(FOLDER);
  }

  /** Takes in what other tabs have stored, and drops what was not stored. True if anything changed. */
  async pull(): Promise<boolean> {
    const files = await readStore(({ name, version }) => this.versions.get(name) === version);
    const names = new Set(files.map(([{ name }]) => name));
    const gone = [...this.versions.keys()].filter((name) => !names.has(name));
    for (const name of gone) this.remove(name);
    for (const [{ name, version, modified }, data] of files) {
      if (!data) continue;
      const path = `${FOLDER}/${name}`;
      this.remove(name); // a new file, which printkit cannot take for the old one
      this.disk.mkdirTree(parentOf(path));
      this.disk.writeFile(path, data, { canOwn: true });
      this.disk.utime(path, modified, modified);
      this.versions.set(name, version);
    }
    return gone.length > 0 || files.some(([, data]) => data);
  }

  /** Stores the files that Python wrote or removed. If it throws or gives false, the next pull undoes them. */
  async push(names: string[]): Promise<boolean> {
    const changes = names.map((name): Change => {
      const [path, stamp] = [`${FOLDER}/${name}`, { name, version: crypto.randomUUID(), modified: Date.now() }];
      const after = this.disk.analyzePath(path).exists ? { stamp, data: this.disk.readFile(path) } : null;
      return { name, before: this.versions.get(name), after };
    });
    this.disown(names);
    if (!(await writeStore(changes))) return false;
    for (const { name, after } of changes) {
      if (after) this.versions.set(name, after.stamp.version);
      else this.remove(name);
    }
    return true;
  }

  /** The next pull puts these back as they are stored. */
  disown(names: string[]): void {
    for (const name of names) this.versions.set(name, NOT_STORED);
  }

  /** The store has no empty folders. */
  private remove(name: string): void {
    const isThere = (path: string) => this.disk.analyzePath(path).exists;
    let path = `${FOLDER}/${name}`;
    if (isThere(path)) this.disk.unlink(path);
    this.versions.delete(name);
    for (path = parentOf(path); path !== FOLDER; path = parentOf(path)) {
      if (isThere(path) && this.disk.readdir(path).length === [".", ".."].length) this.disk.rmdir(path);
    }
  }
}
