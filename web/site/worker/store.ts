// The user's files in IndexedDB, which all tabs share. A file goes by its name in the folder, such as `crypt/fight.yaml`.

/** A file's `version` is new at each write. The stamps are kept apart, so that listing them reads no file. */
export interface Stamp {
  name: string;
  version: string;
  modified: number;
}

export interface Change {
  name: string;
  /** The version that it replaces, if any. */
  before: string | undefined;
  /** Null removes the file. */
  after: { stamp: Stamp; data: Uint8Array } | null;
}

// Every later version of the site must go on reading these.
const [DATABASE, STAMPS, CONTENTS] = ["printkit", "stamps", "contents"];

let opened: Promise<IDBDatabase> | null = null;

const resultOf = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STAMPS, { keyPath: "name" });
    request.result.createObjectStore(CONTENTS);
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** A browser closes the connection when the site's data is cleared, and sometimes when a tab has slept. */
async function begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
  const attempt = async () => {
    opened ??= connect();
    return (await opened).transaction([STAMPS, CONTENTS], mode, { durability: "strict" });
  };
  return attempt().catch(() => {
    opened = null;
    return attempt();
  });
}

/** All stamps, and the contents of the files whose version is not `known`, as they were at one moment. */
export async function readStore(known: (stamp: Stamp) => boolean): Promise<[Stamp, Uint8Array | null][]> {
  const reading = await begin("readonly");
  const stamps: Stamp[] = await resultOf(reading.objectStore(STAMPS).getAll());
  const contentsOf = (stamp: Stamp) => resultOf<Uint8Array>(reading.objectStore(CONTENTS).get(stamp.name));
  return Promise.all(stamps.map(async (stamp) => [stamp, known(stamp) ? null : await contentsOf(stamp)]));
}

/** Makes all the changes or none. False if another tab has changed one of the files first. It throws if it is full. */
export async function writeStore(changes: Change[]): Promise<boolean> {
  const writing = await begin("readwrite");
  const [stamps, contents] = [writing.objectStore(STAMPS), writing.objectStore(CONTENTS)];
  const now = await Promise.all(changes.map(({ name }) => resultOf<Stamp | undefined>(stamps.get(name))));
  if (changes.some(({ before }, index) => before !== now[index]?.version)) return false;
  return new Promise((resolve, reject) => {
    writing.oncomplete = () => resolve(true);
    writing.onabort = () => reject(writing.error);
    try {
      for (const { name, after } of changes) {
        void (after ? contents.put(after.data, name) : contents.delete(name));
        void (after ? stamps.put(after.stamp) : stamps.delete(name));
      }
    } catch (error) {
      reject(error);
      writing.abort();
    }
  });
}
