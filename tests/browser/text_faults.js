// Evaluates to a list of the words on the page that are cut off, spill out of their box, or run into others.
(async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const SLACK = 1.5;
  /** A longer name, which someone typed, may be broken or end in an ellipsis. */
  const LONGEST_WORD = 13;
  const SMALLEST_TEXT = 8;
  const SMALLEST_IN_PLAY = 14;
  const scope =
    document.querySelector("dialog[open], [aria-expanded=true] + :is(.menu, .company-panel)") ??
    document.querySelector(".game-choice [open] > div") ??
    document.body;
  const faults = [];
  const report = (fault, { node }) => faults.push(`${fault}: “${node.data.trim().slice(0, 40)}”`);

  function* ancestors(node) {
    for (let box = node.parentElement; box !== document.documentElement; box = box.parentElement) {
      yield [box, getComputedStyle(box)];
      if (box === scope) return;
    }
  }

  /** The ink of each line, which is lower than the font's box. */
  function linesOf(node, start, end) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height * 0.2,
        bottom: bottom - height * 0.2,
      }));
  }

  function readable(node) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(".visually-hidden, .card, .skip-link, textarea, select"))
      return [];
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const lines = linesOf(node, node.data.search(/\S/), node.data.trimEnd().length);
    return size && lines.length ? [{ node, element, size, lines }] : [];
  }

  /** Follow a text out through its boxes, and keep what shows of it. */
  function checkBounds(text) {
    const isLongName = text.element.closest("bdi") && text.node.length > LONGEST_WORD;
    let isAdrift = false;
    let scrolls = false;
    for (const [box, style] of ancestors(text.node)) {
      if (["inline", "contents"].includes(style.display)) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const tooWide = text.lines.some((line) => line.left < left - SLACK || line.right > right + SLACK);
      const tooTall = text.lines.some((line) => line.top < top - SLACK || line.bottom > bottom + SLACK);
      const clips = style.overflowX !== "visible" || style.overflowY !== "visible";
      const isDrawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || box.matches("button, th, td");
      // Scrolling is fair only where a keyboard can do it too.
      scrolls ||= style.overflowY === "auto" && (box === scope || box.tabIndex === 0);
      const isOut = tooWide || (tooTall && !scrolls);
      if (isOut && clips && !(isLongName && right - left > 1.5 * text.size)) report("cut off", text);
      if (isOut && !clips && isDrawn && !isAdrift) report("out of its box", text);
      if (clips) {
        text.lines = text.lines
          .map((line) => ({
            left: Math.max(left, line.left),
            right: Math.min(right, line.right),
            top: Math.max(top, line.top),
            bottom: Math.min(bottom, line.bottom),
          }))
          .filter((line) => line.left < line.right && line.top < line.bottom);
      }
      isAdrift ||= style.position === "absolute";
      if (style.position === "sticky") text.layer ??= box;
    }
    if (text.lines.some(({ left, right }) => left < -SLACK || right > innerWidth + SLACK)) {
      report("off the screen", text);
    }
  }

  function checkWords(text) {
    if (text.size < (text.element.closest(".game, .count, .standing") ? SMALLEST_IN_PLAY : SMALLEST_TEXT))
      report("too small", text);
    if (text.lines.length < 2 || text.element.closest("code")) return;
    if (getComputedStyle(text.element).overflowWrap === "normal") return;
    for (const { 0: word, index } of text.node.data.matchAll(/\p{L}+/gu)) {
      const isBroken =
        word.length <= LONGEST_WORD && linesOf(text.node, index, index + word.length).length > 1;
      if (isBroken) report(`“${word}” is broken`, text);
    }
  }

  /** Words of different links or cells must also keep a space between them. */
  function checkPair(a, b) {
    if (a.layer !== b.layer) return;
    const gap = a.owner && b.owner && a.owner !== b.owner ? 0.25 * Math.min(a.size, b.size) : -SLACK;
    const meet = (p, q) =>
      p.top < q.bottom - SLACK &&
      q.top < p.bottom - SLACK &&
      p.left < q.right + gap &&
      q.left < p.right + gap;
    if (a.lines.some((p) => b.lines.some((q) => meet(p, q)))) {
      report(`“${a.node.data.trim().slice(0, 40)}” runs into`, b);
    }
  }

  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(...readable(walker.currentNode));
  for (const [index, text] of texts.entries()) {
    text.owner = text.element.closest("a, button, label, th, td");
    checkWords(text);
    checkBounds(text);
    for (const earlier of texts.slice(0, index)) checkPair(earlier, text);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const piece of scope.querySelectorAll(".piece")) {
    if (piece.offsetWidth < 24) faults.push("a card is too small to tap");
  }
  return [...new Set(faults)];
})();
