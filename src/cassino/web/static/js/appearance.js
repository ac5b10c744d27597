// Not a module, so that it runs before the first paint and no page flashes in the wrong colours.
// It therefore can't import settings.js, which owns this key. The stylesheets ignore unknown values.
try {
  const { theme, deck } = JSON.parse(localStorage.getItem("cassino.settings.v1") ?? "{}");
  Object.assign(document.documentElement.dataset, { theme: theme ?? "", deck: deck ?? "" });
} catch {
  // Storage is blocked, or holds junk: keep the usual look.
}
