// Over plain HTTP a browser has six connections to a site, for all of its tabs, and a stream keeps one.
// So only the few visible tabs that were used last may stream.

const MOST_STREAMS = 3;

/** @param {(mayStream: boolean) => void} onTurn told at once, and whenever it may have changed */
export function shareStreams(onTurn) {
  const channel = new BroadcastChannel("cassino.streams");
  const tab = Math.random();
  /** The tabs that have asked for a stream since this one did, and still want it. */
  const later = new Set();
  let isAsking = false;
  const decide = () => onTurn(isAsking && later.size < MOST_STREAMS);

  /** @param {boolean} wants */
  function ask(wants) {
    isAsking = wants;
    later.clear();
    channel.postMessage({ tab, wants });
    decide();
  }

  channel.onmessage = ({ data }) => {
    if (data.wants) later.add(data.tab);
    else later.delete(data.tab);
    decide();
  };
  document.addEventListener("visibilitychange", () => ask(!document.hidden));
  addEventListener("focus", () => ask(!document.hidden));
  addEventListener("pagehide", () => ask(false));
  ask(!document.hidden);
}
