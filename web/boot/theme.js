/** Applies the theme chosen in Settings. Runs before the first paint, so that a dark room sees no white flash. */
export function applyStoredTheme() {
  const root = document.documentElement;
  // The app sets the same attribute when the choice changes.
  new MutationObserver(colourBrowserBars).observe(root, { attributeFilter: ["data-theme"] });
  const theme = storedTheme();
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
}

/** @returns {unknown} */
function storedTheme() {
  try {
    return JSON.parse(localStorage.getItem("rollcall:settings") ?? "{}").theme;
  } catch {
    // Blocked storage or a damaged record: the app reports both, and the system's theme will do.
    return undefined;
  }
}

function colourBrowserBars() {
  const chosen = document.documentElement.dataset.theme;
  for (const meta of document.querySelectorAll("meta[data-scheme]")) {
    const scheme = meta.getAttribute("data-scheme");
    let media = `(prefers-color-scheme: ${scheme})`;
    if (chosen === "light" || chosen === "dark") media = chosen === scheme ? "all" : "not all";
    meta.setAttribute("media", media);
  }
}
