// Pictures for Python, through the browser's decoder. printkit/studio/browser/canvas_decoder.py is the other half.
// A browser decodes and encodes only with a wait. So Python leaves its call while a picture is decoded, and JPEGs,
// of which one kit may need dozens, are written by a library.
import encodeJpeg from "jpeg-js/lib/encoder";
import type { PyProxy } from "pyodide/ffi";

/** The crop's left, top, right and bottom, and then the copy's width and height. */
type Copy = [number, number, number, number, number, number];

const MOST_PIXELS_KEPT = 60e6;
const MOST_PIXELS_IN_A_CANVAS = 8e6; // a tablet refuses a large canvas

let lastJpeg: ImageData | null = null;

class Decoded {
  readonly width: number;
  readonly height: number;

  constructor(private readonly source: ImageBitmap | OffscreenCanvas | null) {
    this.width = source?.width ?? 0;
    this.height = source?.height ?? 0;
  }

  pixels(gray: boolean, ...copy: Copy): Uint8Array {
    const [{ data }, channels] = [this.drawn(gray, copy), gray ? 1 : 3];
    const pixels = new Uint8Array((data.length / 4) * channels);
    for (let from = 0, to = 0; from < data.length; from += 4) {
      for (let channel = 0; channel < channels; channel++) pixels[to++] = data[from + channel] as number;
    }
    return pixels;
  }

  jpeg(quality: number, gray: boolean, ...copy: Copy): Uint8Array {
    lastJpeg = this.drawn(gray, copy);
    return encodeJpeg(lastJpeg, quality).data;
  }

  close(): void {
    if (this.source instanceof ImageBitmap) this.source.close();
  }

  private drawn(gray: boolean, [left, top, right, bottom, width, height]: Copy): ImageData {
    const whole = new ImageData(width, height);
    const rows = Math.min(height, Math.ceil(MOST_PIXELS_IN_A_CANVAS / width));
    const context = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
    if (!context || !this.source) throw new Error("the browser has no room to draw this picture");
    Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
    for (let row = 0; row < height; row += rows) {
      context.fillRect(0, 0, width, rows);
      context.drawImage(this.source, left, top, right - left, bottom - top, 0, -row, width, height);
      whole.data.set(context.getImageData(0, 0, width, Math.min(rows, height - row)).data, row * width * 4);
    }
    if (gray) makeGray(whole.data);
    return whole;
  }
}

function makeGray(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const level = 0.299 * (data[at] as number) + 0.587 * (data[at + 1] as number) + 0.114 * (data[at + 2] as number);
    data[at] = data[at + 1] = data[at + 2] = level;
  }
}

export class Pictures {
  /** By digest, with the one that was used last at the end. */
  private readonly kept = new Map<string, Decoded>();
  private readonly inUse = new Set<string>();
  private wanted: { key: string; file: Blob } | null = null;

  decoded(key: string): Decoded | undefined {
    const found = this.kept.get(key);
    if (found) this.keep(key, found);
    return found;
  }

  want(key: string, picture: PyProxy): void {
    this.wanted = { key, file: new Blob([picture.toJs()]) };
  }

  keepLastJpeg(key: string): void {
    if (lastJpeg && lastJpeg.width * lastJpeg.height <= MOST_PIXELS_IN_A_CANVAS && !this.kept.has(key)) {
      const canvas = new OffscreenCanvas(lastJpeg.width, lastJpeg.height);
      canvas.getContext("2d", { willReadFrequently: true })?.putImageData(lastJpeg, 0, 0);
      this.keep(key, new Decoded(canvas));
    }
    lastJpeg = null;
  }

  /** After each call. What a call that is to be made again has used is kept, so that it gets further each time. */
  async catchUp(): Promise<void> {
    const wanted = this.wanted;
    let pixels = [...this.kept.values()].reduce((sum, { width, height }) => sum + width * height, 0);
    for (const [key, picture] of this.kept) {
      if (pixels <= MOST_PIXELS_KEPT || (wanted && this.inUse.has(key))) continue;
      pixels -= picture.width * picture.height;
      picture.close();
      this.kept.delete(key);
    }
    this.wanted = null;
    this.inUse.clear();
    if (wanted) this.keep(wanted.key, new Decoded(await createImageBitmap(wanted.file).catch(() => null)));
  }

  private keep(key: string, picture: Decoded): void {
    this.kept.delete(key);
    this.kept.set(key, picture);
    this.inUse.add(key);
  }
}
