/** The offline page stands at the address that was asked for, so reloading carries on from there. */

const RETRY_MS = 5000;

async function carryOnIfReachable() {
  const reply = await fetch("/healthz").catch(() => undefined);
  if (reply?.ok) location.reload();
}

document.querySelector("button")?.addEventListener("click", () => location.reload());
addEventListener("online", carryOnIfReachable);
setInterval(carryOnIfReachable, RETRY_MS);
