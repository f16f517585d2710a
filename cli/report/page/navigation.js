// The address says what is shown: #SECTION, #decisions?action=ACTION, or a site's.  Each entry of
// the history also keeps where the reader stood on leaving it, so that Back returns there.

const fieldsOf = (address) => new URLSearchParams(address.replace(/^[^?]*/, ""));
const linksIn = (section, address) =>
  [...(section?.querySelectorAll("a") ?? [])].filter((link) => link.getAttribute("href") === address);

function focusOn(element) {
  if (!element.matches("a")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function noteDeparture(link) {
  const section = link.closest("section");
  const address = link.getAttribute("href");
  history.replaceState({
    scroll: scrollY,
    link: [section?.id, address, linksIn(section, address).indexOf(link)],
    explorer: explorerState(),
  }, "");
}

function comeBack({ scroll, link: [id, address, index], explorer }) {
  restoreExplorer(explorer);
  scrollTo(0, scroll);
  const link = linksIn(byId(id), address)[index];
  if (link) focusOn(link);
  else document.activeElement.blur();
}

function arrive() {
  const section = byId(location.hash.slice(1).replace(/\?.*/, ""));
  const fields = fieldsOf(location.hash);
  if (section?.id === "explorer" && fields.has("file")) explore(location.hash);
  if (section?.id === "decisions" && fields.has("action")) chooseAction(fields.get("action"));
  if (!section) return;
  section.scrollIntoView();
  focusOn(section.querySelector("h2") ?? section);
  if (section.id === "explorer") revealChosen();
}

// With a key held down, the browser opens a tab or a window, as for any link.
function follow(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (link.href !== location.href) {
    noteDeparture(link);
    history.pushState(null, "", link.href);
  }
  arrive();
}

// FIRST is the site to show until the reader chooses one.
function startNavigation(first) {
  document.addEventListener("click", follow);
  addEventListener("popstate", ({ state }) => (state ? comeBack(state) : arrive()));
  if (first && !fieldsOf(location.hash).has("file")) explore(addressOf(first));
  arrive();
}
