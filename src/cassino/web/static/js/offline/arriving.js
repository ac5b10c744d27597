// A file host can't choose a language, so the English front page passes its reader on before it is drawn.
{
  const tags = document.currentScript?.dataset.tags?.split(" ") ?? [];
  const wishes = navigator.languages.map((wish) => wish.split("-")[0]);
  try {
    wishes.unshift(JSON.parse(localStorage.getItem("cassino.settings.v1") ?? "{}").language);
  } catch {
    // Storage is blocked, or holds junk.
  }
  const tag = wishes.find((wish) => tags.includes(wish)) ?? "en";
  // With a query, the service worker has sent them here for want of another page.
  if (tag !== "en" && !location.search) {
    document.documentElement.hidden = true;
    stop();
    location.replace(`index-${tag}.html`);
  }
}
