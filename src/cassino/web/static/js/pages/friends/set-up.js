/** Setting up a table: who plays, where they sit, and by which rules. */

import { deal } from "../../shared/deal.js";
import { element } from "../../shared/forms.js";
import { say, sayInContext } from "../../shared/text.js";
import { recall, remember } from "./memory.js";
import { showSummary } from "./summary.js";

const PERSON = "person";
const USUAL_LEVEL = "medium";
const CHANGED = say("With your own changes, which you can clear under House rules.");

const form = element("set-up", HTMLFormElement);
const target = element("target", HTMLInputElement);
const inputs = [...form.querySelectorAll("input")];
const switches = inputs.filter(({ type }) => type === "checkbox");
const presets = inputs.filter(({ name }) => name === "preset");
/** The game that the house rules change. */
let base = presets[0];
/** Who has each seat after the first. */
const sitters = [...form.querySelectorAll("select")];

const givenNames = inputs.filter(({ className }) => className === "given-name");

/** @param {string} name */
const radios = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
/** @type {RadioNodeList | null} Not every game has the choice. */
const sweeps = radios("sweeps");
/** @type {(preset: HTMLInputElement) => Record<string, any>} */
const rulesOf = (preset) => JSON.parse(preset.dataset.rules ?? "");

function chosenGame() {
  const partners = radios("seating").value === "partners";
  /** @type {Record<string, unknown>} */
  const house = {
    target: radios("length").value === "round" ? null : Number(target.value),
    ...(sweeps && { sweeps: sweeps.value }),
    ...Object.fromEntries(switches.map(({ name, checked }) => [name, checked])),
  };
  return {
    rules: radios("rules").value,
    seats: partners ? 4 : Number(radios("seating").value),
    partners,
    house,
  };
}

function chosenCompany() {
  const levels = sitters
    .slice(0, chosenGame().seats - 1)
    .map(({ value }, index) => (value === PERSON || index + 1 === sharedSeat() ? null : value));
  const names = sharedSeat() && givenNames.map(({ value }) => value.trim() || null);
  const mode = radios("mode").value;
  return { mode, levels, names, clock: (mode === "friends" && Number(radios("clock").value)) || null };
}

/** The form's rules, named as a preset's are. */
function chosenRules() {
  return { ...chosenGame().house, name: radios("rules").value, target: Number(target.value) };
}

/**
 * What the player has set otherwise than a preset does.
 * @param {HTMLInputElement} preset
 */
function changesTo(preset) {
  return Object.entries(chosenRules()).filter(([name, value]) => value !== rulesOf(preset)[name]);
}

/** @param {Record<string, any>} rules */
function adopt(rules) {
  radios("rules").value = rules.name;
  if (sweeps) sweeps.value = rules.sweeps;
  target.value = rules.target;
  for (const box of switches) box.checked = rules[box.name];
}

/**
 * The player's own changes are carried over to another game.
 * @param {HTMLInputElement} preset
 */
function changeGame(preset) {
  adopt({ ...rulesOf(preset), ...Object.fromEntries(changesTo(base)) });
  base = preset;
}

/**
 * Bring the other fields into line with the one that has just changed.
 * @param {HTMLInputElement} field
 */
function follow(field) {
  if (field.name === "preset") changeGame(field);
  else if (field.name === "mode" && field.value === "friends")
    for (const sitter of sitters) sitter.value = PERSON;
  else if (field.dataset.target) {
    const { usual = "" } = target.dataset;
    const [from, to] = field.checked ? [usual, field.dataset.target] : [field.dataset.target, usual];
    if (Number(target.value) === Number(from)) target.value = to;
  }
}

/** @type {(number: number, partners: boolean, isFirstYours: boolean) => string} */
function seatLabel(number, partners, isFirstYours) {
  if (!partners || number < 3) return say("Seat {number}", { number });
  if (number === 3 && isFirstYours) return say("Seat {number}, with you", { number });
  return say("Seat {number}, with seat {partner}", { number, partner: number - 2 });
}

/** Where the second of two on one device sits, or null if the device is not shared. */
function sharedSeat() {
  if (radios("mode").value !== "local") return null;
  return chosenGame().partners && radios("pairing").value === "together" ? 2 : 1;
}

function drawSeats() {
  const { seats, partners } = chosenGame();
  const shared = sharedSeat();
  element("pairing", HTMLElement).hidden = !(shared && partners);
  element("first-sitter", HTMLElement).hidden = Boolean(shared);
  for (const name of givenNames) name.hidden = !shared;
  sitters.forEach((sitter, index) => {
    const seat = index + 1;
    const [person] = sitter.options;
    const place = element(`seat-${seat}`, HTMLElement);
    person.disabled = radios("mode").value !== "friends";
    person.hidden = person.disabled;
    if (person.disabled && person.selected) sitter.value = USUAL_LEVEL;
    sitter.hidden = seat === shared;
    // Moving a field that is already in its place would take the focus from it.
    if (seat === shared && !place.contains(givenNames[1])) place.append(givenNames[1]);
    sitter.labels[0].textContent = seatLabel(seat + 1, partners, !shared);
    place.hidden = seat >= seats;
  });
}

function draw() {
  drawSeats();
  const game = chosenGame();
  const isChanged = changesTo(base).length > 0;
  element("preset-note", HTMLElement).textContent = isChanged ? CHANGED : (base.dataset.note ?? "");
  element("clock-choice", HTMLElement).hidden = radios("mode").value !== "friends";
  element("clear-changes", HTMLElement).hidden = !isChanged;
  target.labels?.[0].toggleAttribute("hidden", game.house.target === null);
  element("begin", HTMLElement).textContent =
    radios("mode").value === "friends" ? say("Make the table") : sayInContext("button", "Deal");
  showSummary(game);
}

form.addEventListener("input", ({ target: field }) => {
  if (field instanceof HTMLInputElement) follow(field);
  draw();
  remember(form);
});

element("clear-changes", HTMLElement).firstElementChild?.addEventListener("click", () => {
  adopt(rulesOf(base));
  base.focus();
  draw();
  remember(form);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  deal({ ...chosenCompany(), ...chosenGame() }, element("problem", HTMLElement), event.submitter);
});

recall(form);
base = presets.find(({ checked }) => checked) ?? base;
base.checked = true;
draw();
element("house-rules", HTMLDetailsElement).open = changesTo(base).length > 0;
