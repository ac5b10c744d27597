/** The chosen rules in plain words, or the reason that they are refused. Only the server knows either. */

import { ApiError } from "../../shared/api.js";
import { el } from "../../shared/dom.js";
import { element } from "../../shared/forms.js";
import { patientRequest } from "../../shared/patient-request.js";

const problem = element("problem", HTMLElement);
const send = patientRequest((trouble) => problem.replaceChildren(trouble));
let latest = "";

/** @param {{rules: string, seats: number, partners: boolean, house: object}} game */
export async function showSummary({ rules, seats, partners, house }) {
  const fields = { rules, seats: String(seats), partners: String(partners), house: JSON.stringify(house) };
  const query = String(new URLSearchParams(fields));
  if (query === latest) return;
  latest = query;
  /** @type {{summary: string[], refusal?: string}} */
  const answer = await send("GET", `/api/rules/summary?${query}`, undefined, () => query === latest).catch(
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      return { summary: [], refusal: error.message };
    },
  );
  if (query !== latest) return;
  element("summary", HTMLElement).replaceChildren(...answer.summary.map((line) => el("li", "", line)));
  problem.textContent = answer.refusal ?? "";
  element("begin", HTMLButtonElement).disabled = Boolean(answer.refusal);
}
