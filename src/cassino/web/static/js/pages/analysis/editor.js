// Sets up a position by tapping. The address holds it, so that a reload or a link finds it again.
import { ApiError, request } from "../../shared/api.js";
import { goTo, whileBusy } from "../../shared/busy.js";
import { part, setText } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";
import { adoptPack, fieldsOf, fill, offerHouseRules } from "./fields.js";
import { Heap } from "./heap.js";
import { Picker } from "./picker.js";
import "../../shared/double-tap.js";

const IMPOSSIBLE = 422;

const root = part(document, "editor");
const form = /** @type {HTMLFormElement} */ (part(root, "settings"));
const status = part(root, "status");
const analyse = part(root, "analyse");
const given = new URLSearchParams(root.dataset.position);

/** @type {Map<string, Heap>} by the part of the address */
const heaps = new Map();
/** @type {Heap[]} */
let builds = [];
for (const node of root.querySelectorAll("div")) {
  const { heap } = node.dataset;
  if (heap) heaps.set(heap, new Heap(node, given.get(heap) ?? "", choose));
}
const [hand, table] = heaps.values();
let chosen = hand;
/** @type {string | null} the address that was last sent to be checked */
let checked = null;

const everyHeap = () => [...heaps.values(), ...builds];

/** @type {(build: Heap, name: string) => HTMLSelectElement} */
const menuOf = (build, name) =>
  /** @type {HTMLSelectElement} */ (build.node.querySelector(`[name="${name}"]`));

const picker = new Picker(part(root, "picker"), (card) => {
  const wasHere = chosen.cards.includes(card);
  for (const heap of everyHeap()) heap.remove(card);
  if (!wasHere) chosen.cards.push(card);
  update();
  chosen.node.scrollIntoView({ block: "nearest" });
});

function address() {
  const query = new URLSearchParams();
  for (const [name, { cards }] of heaps) if (cards.length) query.set(name, cards.join(""));
  for (const build of builds.filter(({ cards }) => cards.length)) {
    const parts = [build.cards.join(""), menuOf(build, "owner").value, menuOf(build, "total").value];
    query.append("build", parts.filter(Boolean).join("."));
  }
  for (const [name, value] of Object.entries(fieldsOf(form))) query.set(name, value);
  if (query.get("rules") === "classic") query.delete("rules");
  return String(query);
}

/** @param {Heap} heap */
function choose(heap) {
  if (heap === chosen && address() === checked) return;
  chosen = heap;
  update();
}

function addBuild(written = "", owner = "them", total = "") {
  const template = /** @type {HTMLTemplateElement} */ (part(document, "build"));
  const node = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const build = new Heap(node, written, choose);
  menuOf(build, "owner").value = owner;
  menuOf(build, "total").value = total;
  part(node, "remove").addEventListener("click", () => {
    builds = builds.filter((other) => other !== build);
    node.remove();
    part(root, "add-build").focus();
    chosen = table;
    update();
  });
  builds.push(build);
  part(root, "builds").append(node);
  return build;
}

/** @returns {Promise<boolean>} whether the position can be analysed */
async function check() {
  const position = address();
  checked = position;
  const [answer] = await Promise.allSettled([
    request("GET", `/api/analysis/position?${new URLSearchParams({ position })}`),
  ]);
  if (position !== checked) return false;
  const isReady = answer.status === "fulfilled";
  const isImpossible = !isReady && answer.reason instanceof ApiError && answer.reason.status === IMPOSSIBLE;
  analyse.setAttribute("aria-disabled", String(isImpossible));
  status.classList.toggle("is-fault", !isReady && hand.cards.length > 0);
  setText(part(root, "assumed"), isReady ? answer.value.assumptions.join(" ") : "");
  if (!isReady) showProblem(status, answer.reason);
  else if (chosen === hand && !table.cards.length) setText(status, say("Now tap Table, and add its cards."));
  else setText(status, say("Tap a card again to take it out."));
  return isReady;
}

/** A change of game puts back the cards that it lacks. */
function fitToGame() {
  offerHouseRules(form);
  const { rules } = fieldsOf(form);
  const pack = adoptPack(form, rules);
  part(root, "clear").setAttribute("href", `/analysis?${new URLSearchParams({ rules })}`);
  if (!pack.builds) for (const build of builds.splice(0)) build.node.remove();
  if (!chosen.node.isConnected) chosen = table;
  for (const heap of everyHeap()) heap.cards = heap.cards.filter(([rank]) => pack.ranks.includes(rank));
  part(root, "add-build").hidden = !pack.builds;
  picker.hold(pack);
  return pack;
}

function update() {
  const { values } = fitToGame();
  for (const heap of everyHeap()) heap.draw(heap === chosen, values);
  picker.mark(
    chosen.cards,
    everyHeap().flatMap(({ cards }) => cards),
  );
  history.replaceState(null, "", address() ? `?${address()}` : location.pathname);
  check();
}

for (const build of given.getAll("build")) addBuild(...build.split("."));
fill(form, Object.fromEntries(given));
part(root, "house").toggleAttribute("open", given.has("house") || given.has("sweeps"));
const inSight = ["hand", "table", "build", "rules", "house", "sweeps"];
part(root, "more").toggleAttribute(
  "open",
  [...given.keys()].some((name) => !inSight.includes(name)),
);

root.addEventListener("change", update);
part(root, "more").addEventListener(
  "toggle",
  () => chosen.node.closest("details:not([open])") && choose(table),
);
form.addEventListener("submit", (event) => event.preventDefault());
part(root, "add-build").addEventListener("click", () => {
  choose(builds.find(({ cards }) => !cards.length) ?? addBuild());
  part(chosen.node, "choose").focus();
  chosen.node.scrollIntoView({ block: "nearest" });
});
analyse.addEventListener("click", () =>
  whileBusy(analyse, async () => (await check()) && goTo(`/analysis/table?${address()}`)),
);
update();
