// What the oldest browsers that we support lack, by MDN's tables, as lists for
// ESLint's rules that forbid a name.

import { createRequire } from "node:module";

const { api, javascript } = createRequire(import.meta.url)(
  "@mdn/browser-compat-data",
);

const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 100, firefox: 115 };

/** Those whose members are forbidden on any object, as no type is known. */
const EVERYDAY =
  /^(Array|String|Blob|Document|Node|Response|(HTML\w*)?Element)$/;

/** @param {{ __compat: { support: object } }} feature */
function isTooNew({ __compat: { support } }) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const has = (it) =>
      !(it.prefix || it.alternative_name || it.flags || it.version_removed) &&
      Number.parseFloat(String(it.version_added).replace("≤", "")) <= oldest;
    return ![support[browser] ?? []].flat().some(has);
  });
}

const globals = Object.entries({ ...api, ...javascript.builtins }).filter(
  ([, it]) => it.__compat,
);
const members = globals.flatMap(([object, features]) =>
  Object.entries(features)
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => ({
      object: { Window: "window", Navigator: "navigator" }[object] ?? object,
      property: name.replace(/_static$/, ""),
      isTooNew: isTooNew(feature),
    })),
);
const oldNames = new Set(
  members.filter((it) => !it.isTooNew).map((it) => it.property),
);
const newer = members.filter((it) => it.isTooNew);

/** For `no-restricted-globals`. */
export const newGlobals = [
  ...new Set([
    ...globals.filter(([, it]) => isTooNew(it)).map(([name]) => name),
    ...newer.filter((it) => it.object === "window").map((it) => it.property),
  ]),
];

const everyday = newer
  .filter((it) => EVERYDAY.test(it.object) && !oldNames.has(it.property))
  .map((it) => it.property);

/** For `no-restricted-properties`. */
export const newMembers = [
  ...newer.map(({ object, property }) => ({ object, property })),
  ...[...new Set(everyday)].map((property) => ({ property })),
];
