// Parts of packages that come with no types.
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

declare module "jpeg-js/lib/encoder" {
  export default function encode(picture: ImageData, quality: number): { data: Uint8Array };
}
