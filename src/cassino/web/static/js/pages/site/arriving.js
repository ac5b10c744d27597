// Someone who comes from outside goes on to the game that they last chose. Our own links, Back and a reload
// lead where they say. Not a module, so that it runs before the first paint.
{
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const remembered = document.currentScript?.dataset.remembered;
  if (remembered && visit?.type === "navigate" && !document.referrer.startsWith(`${location.origin}/`)) {
    document.documentElement.hidden = true;
    location.replace(remembered);
  }
}
