// A table with other people: their moves as they come, the tab's title, and leaving and coming back.
/** @import {MatchView} from "../../table/model/types.js" */
/** @import {Table} from "../../table/table.js" */
import { request } from "../../shared/api.js";
import { goTo, whileBusy } from "../../shared/busy.js";
import { button, el, part } from "../../shared/dom.js";
import { home } from "../../shared/game.js";
import { say } from "../../shared/text.js";
import { closingRow, openDialog } from "../../table/draw/dialogs.js";
import { waitingWords } from "../../table/draw/waiting.js";
import { followStream } from "../../table/sources/stream.js";
import { keepClock } from "../clocks/clock.js";
import { keepCompany } from "../company/panel.js";

/** @param {MatchView} view */
function titleOf(view) {
  const { players, seat, turn, result, rematch_open } = view;
  const isOwnTurn = turn === seat && !players[seat].stand_in;
  const now = rematch_open ? say("Rematch?") : isOwnTurn ? say("Your turn") : waitingWords(view);
  const absent = players.filter(({ away }, other) => away && !result && other !== seat && other !== turn);
  return [now, ...absent.map(({ name }) => say("{name} is away", { name })), "Cassino"].join(" · ");
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {MatchView} first the view that the page opened on
 * @param {(notice: string) => void} onNotice
 */
export function playLive(root, table, first, onNotice) {
  const path = `/api/matches/${first.id}`;
  /** @param {unknown} error */
  const warn = (error) => table.warn(error);
  const comeBack = () => request("POST", `${path}/return`).then((view) => table.receive(view), warn);
  const leave = () => request("POST", `${path}/leave`).then(() => goTo(home), warn);

  const takeBack = button(
    "button primary hand-over",
    () => whileBusy(takeBack, comeBack),
    say("Take my seat back"),
  );
  part(root, "hand-over").after(takeBack);
  const leaving = table.addMenuItem(say("Leave"), () =>
    openDialog(say("Leave the table?"), (close) => {
      const choices = closingRow(close, say("Stay"));
      const going = button("button", () => whileBusy(going, () => leave().finally(close)), say("Leave"));
      choices.append(going);
      return [
        el(
          "p",
          "",
          say(
            "The others may then let the computer play for you. You can come back and take your seat again.",
          ),
        ),
        choices,
      ];
    }),
  );

  const drawClock = keepClock(root, first);
  // A hidden tab animates nothing, so this does not wait for the table.
  /** @param {MatchView} view */
  const draw = (view) => {
    document.title = titleOf(view);
    takeBack.hidden = Boolean(view.result) || !view.players[view.seat].stand_in;
    leaving.hidden = Boolean(view.result) || view.mode === "quick";
    drawClock(view);
  };
  draw(first);

  // Opening a table that one had left is coming back, but a computer that plays on is stopped only if asked.
  const { away, stand_in } = first.players[first.seat];
  if (away && !stand_in && !first.result) comeBack();

  /** @param {MatchView} view */
  const onView = (view) => {
    draw(view);
    drawCompany(view);
    table.receive(view);
  };
  const drawCompany = keepCompany(root, first, { onView, onRefusal: warn });
  followStream(path, { onNotice, onView });
}
