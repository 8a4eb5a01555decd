export function Keeping() {
  return <p class="quiet">Your files are kept in this browser, on this device, and are sent nowhere.</p>;
}
