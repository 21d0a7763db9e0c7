// `blanks.html`, which has everything inside it.

import { Engine } from "./engine.js";
import { PACKED } from "./packed.js";
import { followAddress } from "./tab.js";

followAddress(new Engine([PACKED]));
