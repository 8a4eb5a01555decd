// The plain preview's script, which needs no build: it loads the page again whenever the kit changes.
const { revision } = document.body.dataset;

async function follow() {
  for (let stopped = false; ; ) {
    try {
      const state = await (await fetch(`/state?after=${stopped ? "" : revision}`)).json();
      if (stopped || String(state.revision) !== revision) return location.reload();
    } catch {
      stopped = true;
      document.querySelector("[role=status]").textContent = "The preview has stopped. Run printkit preview again.";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

document.querySelector("form").addEventListener("change", ({ target }) => {
  fetch(`/options?${new URLSearchParams({ [target.name]: target.value })}`, { method: "POST" });
});
follow();
