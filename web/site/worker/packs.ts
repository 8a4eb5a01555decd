// The engine's own files: Python, its libraries, printkit, fonts and icons. They come in packs, each when first read.
import { gunzipSync } from "fflate";
import { type Asset, keep } from "../cache";
import { type Disk, parentOf } from "./disk";

/** Its files lie end to end, gzipped. A font is a pack of its own, as it is. */
export interface Pack extends Asset {
  /** The size of each file, by its path. */
  files: Record<string, number>;
}

const IO_ERROR = 29;
const isGzipped = ({ url }: Pack) => url.endsWith(".bin");

export class Packs {
  /** Set when a read fails because its pack cannot be fetched. */
  isLacking = false;
  private readonly contents = new Map<Pack, Uint8Array>();
  private readonly keeping: Promise<void>[] = [];

  constructor(
    private readonly packs: Pack[],
    private readonly site: string,
  ) {}

  /** Takes a pack that was fetched ahead. */
  async take(pack: Pack, data: Blob): Promise<void> {
    const stream = isGzipped(pack) ? data.stream().pipeThrough(new DecompressionStream("gzip")) : data;
    this.contents.set(pack, new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  /** Resolves once the packs that were read are kept for use offline, or cannot be. */
  async kept(): Promise<void> {
    await Promise.all(this.keeping.splice(0));
  }

  /** Every file is there at once with its size, so that Python can list and seek them as it does on a computer. */
  mount(disk: Disk): void {
    const folders = new Set<string>();
    for (const pack of this.packs) {
      let end = 0;
      for (const [path, size] of Object.entries(pack.files)) {
        if (!folders.has(parentOf(path))) disk.mkdirTree(parentOf(path));
        folders.add(parentOf(path));
        const start = end;
        end += size;
        Object.defineProperties(disk.create(path), {
          usedBytes: { value: size },
          contents: { get: () => this.read(pack, disk).subarray(start, start + size) },
        });
      }
    }
  }

  /** Python cannot wait for a promise, so this blocks the worker. */
  private read(pack: Pack, disk: Disk): Uint8Array {
    const known = this.contents.get(pack);
    if (known) return known;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", new URL(pack.url, this.site), false);
      request.responseType = "arraybuffer";
      request.send();
      if (request.status !== 200 || request.response.byteLength !== pack.bytes) throw new Error(request.statusText);
      const data = new Uint8Array(request.response);
      const contents = isGzipped(pack) ? gunzipSync(data) : data;
      this.contents.set(pack, contents);
      // A first visit has no service worker to keep it.
      this.keeping.push(keep(this.site, this.site + pack.url, new Response(data)).catch(() => {}));
      return contents;
    } catch {
      this.isLacking = true;
      throw new disk.ErrnoError(IO_ERROR);
    }
  }
}
