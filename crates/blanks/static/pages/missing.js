// The page for an address that has none.

/** It needs only its labels, which every page is given. */
export function mount() {}
