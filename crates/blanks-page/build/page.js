// Writes target/page/blanks.html.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { oneFile } from "./one-file.js";
import { BUILT } from "./parts.js";

writeFileSync(join(BUILT, "blanks.html"), (await oneFile()).page);
