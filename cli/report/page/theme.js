// Light or dark: as the system has it, until the reader chooses.

const THEME_KEY = "pgolens-theme";

// A browser may refuse storage to a file.  The choice then lasts as long as the page.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function startTheme() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  const repaint = () => document.dispatchEvent(new Event("colours"));
  style.colorScheme = withStorage((storage) => storage.getItem(THEME_KEY)) ?? "";
  prefersDark.addEventListener("change", repaint);
  byId("theme").addEventListener("click", () => {
    const dark = style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches;
    style.colorScheme = dark ? "light" : "dark";
    withStorage((storage) => storage.setItem(THEME_KEY, style.colorScheme));
    repaint();
  });
  repaint();
}
