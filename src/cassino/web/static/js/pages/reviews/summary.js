// A review's summary: the chart's readout, sharing, deleting and making it afresh.
/** @import {Point} from "./chart.js" */
import { request } from "../../shared/api.js";
import { goTo, whileBusy } from "../../shared/busy.js";
import { el, part } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { share } from "../../shared/share.js";
import { say } from "../../shared/text.js";
import { withCardNames } from "./card-names.js";
import { isError, LeadChart, labelBadge } from "./chart.js";

const ANSWER_SHOWN_MS = 2500;
const { key } = part(document, "review").dataset;
const status = part(document, "status");
const chart = new LeadChart(pick);

/** @param {Point} point */
function pick({ step, title, label, lead }) {
  chart.mark(step);
  const words = label
    ? say("{move}: expected lead {lead}", { move: title, lead })
    : say("{move}: margin {lead}", { move: title, lead });
  part(document, "readout").replaceChildren(labelBadge(label), el("small", "", words));
  part(document, "visit").setAttribute("href", `/review/${key}/table#${step}`);
}

/**
 * Not every reader is offered every button.
 * @param {string} name
 * @param {() => Promise<void>} act
 */
function onPress(name, act) {
  const control = document.querySelector(`[data-part="${name}"]`);
  control?.addEventListener("click", () =>
    whileBusy(control, act).catch((error) => {
      showProblem(status, error);
      status.scrollIntoView({ block: "nearest" });
    }),
  );
}

const link = document.querySelector("input[data-part=link]");
if (link instanceof HTMLInputElement) {
  link.value &&= new URL(link.value, location.href).href;
  link.addEventListener("focus", () => link.select());
  onPress("share", async () => {
    link.value = location.origin + (await request("PUT", `/api/reviews/${key}/link`)).path;
    part(document, "sharing").hidden = false;
    status.textContent = "";
    const button = part(document, "share");
    button.textContent = await share(link.value);
    setTimeout(() => button.replaceChildren(say("Share")), ANSWER_SHOWN_MS);
  });
}
onPress("unshare", async () => {
  await request("DELETE", `/api/reviews/${key}/link`);
  part(document, "sharing").hidden = true;
  part(document, "share").focus();
  status.textContent = say("The link no longer works.");
});
onPress("delete", async () => {
  if (!confirm(say("Delete this review, its record and its shared link?"))) return;
  location.replace((await request("DELETE", `/api/reviews/${key}`)).path);
});
onPress("afresh", async () => {
  await goTo((await request("POST", `/api/reviews/${key}/attempts`, {})).path);
});
for (const words of document.querySelectorAll(".turning-points :is(.why, .move)")) {
  words.replaceChildren(...withCardNames(words.textContent ?? ""));
}
pick(chart.points.find(isError) ?? chart.points[0]);
