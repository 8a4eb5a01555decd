// Users' text goes in through textContent only. Pictures are swapped in place, which keeps the scroll position.
const AUDIENCES = { dm: "DM only", players: "Players", both: "DM + players" };
const PIXELS_PER_POINT = 0.95;
const byId = (id) => document.getElementById(id);
const sections = new Map();

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function showFaults({ diagnostics, failed, aids }) {
  const box = byId("faults");
  const lead = !failed ? "Built, with warnings." : aids.length ? "Not built. These are the last good pages." : "Not built.";
  box.hidden = !diagnostics.length;
  box.className = failed ? "" : "warnings";
  box.replaceChildren(make("strong", {}, lead), ...diagnostics.map((fault) => make("div", {},
    make("p", {}, make("strong", {}, fault.file ? `${fault.file}:${fault.line}:${fault.column} ` : ""), fault.message),
    fault.source ? make("pre", {}, `${fault.line} | ${fault.source}`) : "",
    fault.hint ? make("p", {}, `Fix: ${fault.hint}`) : "")));
}

function sectionFor(aid) {
  if (!sections.has(aid.name)) {
    const link = make("a", { className: "button", href: `/aids/${encodeURIComponent(aid.name)}.pdf`, download: `${aid.name}.pdf` }, "Download");
    const bar = make("div", { className: "bar" }, make("h2"), make("span"), link, make("p"));
    sections.set(aid.name, make("section", { id: `aid-${aid.name}` }, bar, make("div", { className: "pages" })));
  }
  return sections.get(aid.name);
}

function showAid(aid) {
  const section = sectionFor(aid);
  const [heading, audience, link, advice] = section.firstChild.children;
  heading.textContent = aid.title;
  Object.assign(audience, { className: `audience ${aid.audience}`, textContent: AUDIENCES[aid.audience] });
  link.setAttribute("aria-label", `Download ${aid.title}`);
  advice.textContent = aid.advice;
  const pages = section.lastChild;
  while (pages.children.length > aid.pages.length) pages.lastChild.remove();
  aid.pages.forEach((page, index) => {
    const image = pages.children[index] ?? pages.appendChild(make("img", { loading: "lazy" }));
    const source = `/aids/${encodeURIComponent(aid.name)}/${index + 1}.png?${aid.digest}`;
    image.width = page.width * PIXELS_PER_POINT;
    image.height = page.height * PIXELS_PER_POINT;
    image.alt = `${aid.title}, page ${index + 1}${page.back ? " (back)" : ""}`;
    if (image.getAttribute("src") !== source) image.src = source;
  });
  return section;
}

function show(state) {
  byId("title").textContent = state.title ?? state.file;
  byId("system").textContent = state.system ?? "printkit";
  document.title = `${state.title ?? state.file} · printkit`;
  Object.assign(byId("kit"), { hidden: !state.aids.length, download: state.file.replace(/(\.\w+)?$/, ".pdf") });
  for (const [name, value] of Object.entries(state.failed ? {} : state.options)) {
    const select = byId("switches").elements[name];
    if (![...select.options].some((option) => option.value === value)) select.append(make("option", { value }, value));
    select.value = value;
  }
  showFaults(state);
  const wanted = state.aids.map(showAid);
  const present = [...byId("aids").children];
  if (wanted.length !== present.length || wanted.some((section, index) => section !== present[index])) {
    byId("aids").replaceChildren(...wanted);
    byId("contents").replaceChildren(...state.aids.map((aid) => make("a", { href: `#aid-${aid.name}` }, aid.title)));
  }
  document.body.dataset.revision = state.revision;
}

async function follow() {
  for (let revision = -1; ;) {
    try {
      const state = await (await fetch(`/state?after=${revision}`)).json();
      if (state.revision !== revision) show(state);
      revision = state.revision;
      byId("status").textContent = "";
    } catch {
      revision = -1;
      byId("status").textContent = "The preview has stopped. Run printkit preview again.";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

byId("switches").addEventListener("change", ({ target }) => {
  byId("status").textContent = "Redrawing…";
  fetch(`/options?${new URLSearchParams({ [target.name]: target.value })}`, { method: "POST" });
});
follow();
