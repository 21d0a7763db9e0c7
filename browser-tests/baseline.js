// Shows that the linter for old browsers objects to what they lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const TOO_NEW = {
  js: [
    "AbortSignal.timeout(1);",
    "Object.groupBy([], String);",
    "[].toSorted();",
    "new CompressionStream();",
    "Promise.withResolvers();",
    "/(?<=a)b/.test(name);",
    "class A { static {} }",
    "document.body.inert = true;",
  ],
  css: [
    "a:has(b) { color: red }",
    "a { b { color: red } }",
    "a { width: 1cqi }",
    "a { height: 1dvh }",
    "a { rotate: 1deg }",
    "a { color: color-mix(in srgb, red, blue) }",
    "@media (width < 1rem) { a { color: red } }",
    "@container (min-width: 1rem) { a { color: red } }",
  ],
};

const linter = new ESLint();
for (const [kind, samples] of Object.entries(TOO_NEW)) {
  for (const sample of samples) {
    test(`it objects to ${sample}`, async () => {
      const filePath = `crates/blanks/static/sample.${kind}`;
      const [{ messages }] = await linter.lintText(sample, { filePath });
      assert.ok(messages.some((it) => it.ruleId));
    });
  }
}
