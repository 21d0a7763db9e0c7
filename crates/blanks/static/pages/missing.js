// The page for an address that has none. It needs only its labels.

import "../modules/page.js";
