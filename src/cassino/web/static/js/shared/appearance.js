// Not a module, so that it runs before the first paint and no page flashes or jumps.
// It therefore can't import settings.js, which owns this key. The stylesheets ignore unknown values.
try {
  const {
    theme = "",
    deck = "",
    lessons = "",
    counting = "",
  } = JSON.parse(localStorage.getItem("cassino.settings.v1") ?? "{}");
  Object.assign(document.documentElement.dataset, { theme, deck, lessons, counting });
} catch {
  // Storage is blocked, or holds junk: keep the usual look.
}
