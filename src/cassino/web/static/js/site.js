/** The frame round every page but the table. */

import "./double-tap.js";
import { openSettings } from "./settings-dialog.js";

document.getElementById("open-settings")?.addEventListener("click", openSettings);
