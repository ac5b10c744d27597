// What every page of the site with no server does first.
import { showProblem } from "../shared/problem.js";
import { saveSetting } from "../shared/settings.js";
import { keep } from "./keeping.js";
import { SITE, withProgress } from "./server.js";

const { suffix = "" } = document.documentElement.dataset;

const table = document.querySelector("main[data-match]");
table?.setAttribute("data-match", new URLSearchParams(location.search).get("at") ?? "");

/** @param {HTMLButtonElement} choice */
async function changeLanguage(choice) {
  const wanted = choice.lang === "en" ? "" : `-${choice.lang}`;
  const name = location.pathname.split("/").at(-1) || "index";
  const page = `${name.replace(/\.html$/, "").replace(new RegExp(`${suffix}$`), "")}${wanted}.html`;
  if (wanted !== suffix && navigator.serviceWorker?.controller) {
    await withProgress((onProgress) => keep(SITE, wanted, `index${wanted}.html`, onProgress));
  }
  saveSetting("language", choice.lang);
  location.replace(page + location.search + location.hash);
}

for (const choice of /** @type {NodeListOf<HTMLButtonElement>} */ (
  document.querySelectorAll(".languages button")
)) {
  choice.addEventListener("click", (event) => {
    event.preventDefault();
    changeLanguage(choice).catch((error) => {
      const problem = Object.assign(document.createElement("small"), { className: "language-problem" });
      problem.setAttribute("role", "alert");
      document.querySelector(".language-problem")?.remove();
      choice.parentElement?.append(problem);
      showProblem(problem, error);
    });
  });
}
