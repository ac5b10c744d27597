// The check of old browsers refuses each kind of thing that they lack, and lets its older twin pass.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const CASES = {
  css: [
    ["a { color: light-dark(red, blue) }", "a { color: rgb(0 0 0 / 50%) }"],
    ["a { --ink: color-mix(in srgb, red, blue) }", "a { --ink: calc(1px + 1dvh) }"],
    ["a:has(b) {}", "a:is(b) {}"],
    ["a { & b { top: 0 } }", "@media print { a b { top: 0 } }"],
    ["@media (width < 9rem) {}", "@container (width < 9rem) {}"],
    ["@starting-style {}", "@layer a {}"],
    ["a { field-sizing: content }", "a { translate: 1px }"],
    ["a { grid-template-rows: subgrid }", "a { overflow: clip }"],
    ["a { height: 2lh }", "a { height: 2cqh }"],
    ['a::before { content: "x" / "" }', 'a::before { content: "x" }'],
  ],
  js: [
    ["cards.toSorted()", "cards.findLast(Boolean)"],
    ["node.ariaLabel = 'x'", "node.title = 'x'"],
    ["Object.assign(node, { ariaLabel })", "Object.assign(node, { title })"],
    ["menu.togglePopover()", "dialog.showModal()"],
    ["node.matches(':popover-open')", "node.matches(':focus-visible')"],
    ["/(?<=a)b/", "/(?<name>a)b/"],
    ["Object.groupBy(cards, suit)", "Object.hasOwn(cards, suit)"],
    ["AbortSignal.any([])", "Promise.any([])"],
    ["new CompressionStream('gzip')", "new BroadcastChannel('x')"],
    ["requestIdleCallback(draw)", "requestAnimationFrame(draw)"],
    ["class A { static {} }", "class A { static #a }"],
  ],
  html: [
    ["<nav {% if a %}hidden{% endif %} popover></nav>", "<nav {% if a %}hidden{% endif %} inert></nav>"],
    ["<search></search>", "<dialog></dialog>"],
  ],
};

const eslint = new ESLint();

for (const [ending, pairs] of Object.entries(CASES)) {
  const complaints = async (code) =>
    (await eslint.lintText(code, { filePath: `src/a.${ending}` }))[0].messages;
  for (const [tooNew, old] of pairs) {
    test(tooNew, async () => {
      assert.match((await complaints(tooNew))[0]?.message ?? "", /is missing from/);
      assert.deepEqual(await complaints(old), []);
    });
  }
}
