"""Writing the site out for a file host."""

import json
from pathlib import Path

from cassino.text.languages import all_languages
from cassino.web.assets import STATIC
from cassino.web.offline.pyodide import Files
from cassino.web.offline.site import Site


def exported(site: Site) -> Files:
    files = {name: each for language in all_languages() for name, each in site.of_language(language).items()}
    files["service-worker.js"] = (STATIC / "offline" / "worker.js").read_bytes()
    files["manifest.json"] = _manifest(site.release)
    return files


def _manifest(release: str) -> bytes:
    """With no id, each folder that is exported to is an app of its own."""
    served = json.loads((STATIC / "manifest.json").read_bytes())
    icons = [{**icon, "src": release + icon["src"]} for icon in served["icons"]]
    kept = {name: value for name, value in served.items() if name not in ("id", "shortcuts")}
    return json.dumps({**kept, "start_url": ".", "scope": ".", "icons": icons}).encode()


def write(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
