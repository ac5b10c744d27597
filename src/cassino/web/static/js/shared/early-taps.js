// Not a module, so that it runs before there is anything to tap. A tap that comes before the page's modules
// would be lost, or would submit a bare form. So choices, and the last button, are pressed again once they have run.
{
  /** @type {HTMLElement[]} */
  const choices = [];
  /** @type {HTMLElement | undefined} */
  let waiting;

  /** @param {MouseEvent} event */
  const hold = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("[type=radio]")) choices.push(target);
    const button = target.closest("button");
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    waiting?.removeAttribute("aria-busy");
    waiting = button;
    waiting.setAttribute("aria-busy", "true");
  };

  addEventListener("click", hold, { capture: true });
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", hold, { capture: true });
    for (const choice of choices) choice.click();
    waiting?.removeAttribute("aria-busy");
    waiting?.click();
  });
}
