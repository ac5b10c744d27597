"""Time hard's moves under Pyodide, in every game: python benchmarks/offline.py [ROUNDS]

It needs Node.js, and gives CPU time. For its strength: cassino arena hard-offline hard
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cassino.web.offline import pyodide
from cassino.web.offline.bundle import python_zip, weights_zip

IN_NODE = """
const [folder, script, ...archives] = process.argv.slice(1);
const python = await (await import(`${folder}/pyodide.mjs`)).loadPyodide();
const { readFileSync } = await import("node:fs");
for (const archive of archives) python.unpackArchive(new Uint8Array(readFileSync(archive)), "zip");
python.globals.set("cpu_ms", () => (process.cpuUsage().user + process.cpuUsage().system) / 1000);
python.runPython(script);
"""
IN_PYODIDE = """
import cassino
from cassino.game.families import FAMILIES
from cassino.offline.levels import PLAYERS

print("| Game | Moves | Mean | Longest |")
for name, seating in [*((name, {}) for name in FAMILIES), ("classic", {"seats": 4})]:
    times = []
    for seed in range(ROUNDS):
        match = cassino.new_match(cassino.Rules.named(name, target=None, **seating), seed=seed)
        while not match.over:
            view, began = match.view(match.turn), cpu_ms()
            match.play(PLAYERS["hard"](view, seed))
            times.append(cpu_ms() - began)
    game = f"{name}, {match.rules.seats} seats"
    print(f"| {game} | {len(times)} | {sum(times) / len(times):.0f} ms | {max(times):.0f} ms |")
"""

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        code, weights = Path(folder, "python.zip"), Path(folder, "weights.zip")
        code.write_bytes(python_zip())
        weights.write_bytes(weights_zip())
        script = IN_PYODIDE.replace("ROUNDS", sys.argv[1] if sys.argv[1:] else "3")
        arguments = [pyodide.get().resolve().as_uri(), script, str(code), str(weights)]
        subprocess.run(["node", "--input-type=module", "--eval", IN_NODE, *arguments], check=True)
