// Starts Python, with printkit in it.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fetched } from "../cache";
import type { Disk } from "./disk";
import { type Pack, Packs } from "./packs";

/** The engine's files. The build fills it in. */
declare const ENGINE: { wasm: { url: string; bytes: number }; lock: string; library: string; packs: Pack[] };

const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));
const WASM = "application/wasm";

/** `site` is the address of the site's folder. `onLoaded` is told the share of the first files that has come. */
export async function startPython(site: string, onLoaded: (share: number) => void) {
  const [packs, first] = [new Packs(ENGINE.packs, site), ENGINE.packs.filter((pack) => pack.first)];
  const total = [ENGINE.wasm, ...first].reduce((sum, { bytes }) => sum + bytes, 0);
  let come = 0;
  function counted(response: Response): Promise<Blob> {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        come += chunk.length;
        onLoaded(come / total);
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).blob();
  }
  async function compiled(): Promise<WebAssembly.Module> {
    const response = await fetched(site, ENGINE.wasm.url);
    const whole = counted(response.clone());
    // A browser keeps the machine code of a stream for the next visit, but takes only one of the right type.
    if (response.headers.get("Content-Type") !== WASM) return WebAssembly.compile(await (await whole).arrayBuffer());
    return (await Promise.all([WebAssembly.compileStreaming(response), whole]))[0];
  }
  const take = async (pack: Pack) => packs.take(pack, await counted(await fetched(site, pack.url)));
  const [module] = await Promise.all([compiled(), ...first.map(take)]);
  const pyodide = await withOurFiles(module, () =>
    loadPyodide({
      indexURL: site,
      createPyodideModule,
      lockFileContents: ENGINE.lock,
      env: { PYTHONPATH: ENGINE.library, XDG_CONFIG_HOME: "/config", PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: async (disk) => packs.mount(disk as unknown as Disk),
    }),
  );
  pyodide.runPython("import gc; gc.disable()"); // until printkit has been imported
  return { pyodide, packs, disk: pyodide.FS as unknown as Disk };
}

/** Pyodide has no setting for a module that is compiled already, or for a standard library that is not a zip. */
async function withOurFiles<Loaded>(module: WebAssembly.Module, load: () => Promise<Loaded>): Promise<Loaded> {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  globalThis.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  try {
    return await load();
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
