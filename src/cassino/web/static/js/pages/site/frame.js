/** The frame round every page but the table. */

import "../../shared/double-tap.js";
import { openSettings } from "../../shared/settings-dialog.js";

document.getElementById("open-settings")?.addEventListener("click", openSettings);
