import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { store, stored } from "../api";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";

const STEPS = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3];
const BANK_CARD = { width: 85.6 / 25.4, height: 53.98 / 25.4 }; // inches

/** A browser does not know how large its screen is, and takes 96. */
export const pixelsPerInch = signal(Number(stored("pixels-per-inch")) || 96);

interface Props {
  /** A share of true size, or null to fit the width. */
  zoom: number | null;
  shown: number;
  onChange: (zoom: number | null) => void;
}

export function Zoom({ zoom, shown, onChange }: Props) {
  const [measuring, setMeasuring] = useState(false);
  const [less, more] = [STEPS.findLast((step) => step < shown - 0.01), STEPS.find((step) => step > shown + 0.01)];
  return (
    <div class="zoom">
      {zoom === 1 && (
        <IconButton icon="ruler" label="Match true size to this screen" onClick={() => setMeasuring(true)} />
      )}
      <div class="segments">
        <button type="button" aria-pressed={zoom === null} onClick={() => onChange(null)}>
          Fit
        </button>
        <button type="button" aria-pressed={zoom === 1} onClick={() => onChange(1)}>
          True size
        </button>
      </div>
      <IconButton icon="minus" label="Zoom out" disabled={!less} onClick={() => onChange(less ?? null)} />
      <span class="percent">{Math.round(shown * 100)}%</span>
      <IconButton icon="plus" label="Zoom in" disabled={!more} onClick={() => onChange(more ?? null)} />
      {measuring && <Measure onClose={() => setMeasuring(false)} />}
    </div>
  );
}

function Measure({ onClose }: { onClose: () => void }) {
  const inch = pixelsPerInch.value;
  function change(value: string) {
    pixelsPerInch.value = Number(value);
    store("pixels-per-inch", value);
  }
  return (
    <Dialog title="Match true size to this screen" kind="wide" onClose={onClose}>
      <label class="field">
        <span>Hold a bank card against the screen, and slide until this one is as wide. Printing is not affected.</span>
        <input
          data-first
          type="range"
          min={60}
          max={200}
          step={0.5}
          value={inch}
          onInput={(e) => change(e.currentTarget.value)}
        />
      </label>
      <div class="bank-card" style={{ width: `${BANK_CARD.width * inch}px`, height: `${BANK_CARD.height * inch}px` }} />
    </Dialog>
  );
}
