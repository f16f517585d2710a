// Puts the page together.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const repaint = () => document.dispatchEvent(new Event("colours"));

function switchTheme() {
  const style = document.documentElement.style;
  const dark = style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches;
  style.colorScheme = dark ? "light" : "dark";
  repaint();
}

function showPage() {
  const { name, compiler, pgolens } = data.build;
  document.title = `${name}: pgolens report`;
  byId("build-name").textContent = name;
  byId("footer").textContent = `pgolens ${pgolens}${compiler && `, GCC ${compiler}`}`;
  byId("theme").addEventListener("click", switchTheme);
  prefersDark.addEventListener("change", repaint);

  showFindings();
  showPlots(unpackBlocks());
  showGuesses();
  showDecisions();
  showContexts();
  const first = data.guesses.rows[0] ?? data.decisions.rows[0] ?? data.functions[0];
  if (first) explore(first);
  repaint();
}

showPage();
