// What `draw` changes, and what it leaves alone.

import { test as base, expect } from "./fixtures.js";

/** A page with an empty `#place`, and `draw`, `tag` and `make` to hand. */
const test = base.extend({
  blank: async ({ device }, use) => {
    const page = await device("/nowhere");
    await page.evaluate(async () => {
      const { draw, tag } = await import("/static/modules/draw.js");
      const { make } = await import("/static/modules/dom.js");
      const place = make("div", { id: "place" });
      document.body.prepend(place);
      Object.assign(globalThis, { draw, tag, make, place });
    });
    await use(page);
  },
});

/** Draws a row with a field for each name. */
function drawRows(page, names) {
  return page.evaluate((names) => {
    const row = (key) =>
      tag("p", { key }, key, tag("input", { "aria-label": key, value: "" }));
    draw(place, {}, names.map(row));
  }, names);
}

test("typing goes on at the caret while the page changes around it", async ({
  blank,
}) => {
  const show = (news) =>
    blank.evaluate((news) => {
      const field = tag("input", { value: "ot", title: news });
      draw(place, {}, news && tag("p", {}, news), field);
    }, news);
  await show("");
  await blank.getByRole("textbox").press("End");
  await blank.keyboard.type("er");
  await blank.keyboard.press("ArrowLeft");
  await blank.keyboard.press("ArrowLeft");
  await show("Ana has joined.");
  await blank.keyboard.type("t");
  await expect(blank.locator("#place p")).toHaveText("Ana has joined.");
  await expect(blank.getByRole("textbox")).toHaveValue("otter");
});

test("typed text gives way to a new value, and a choice to any", async ({
  blank,
}) => {
  const show = (value) =>
    blank.evaluate((value) => {
      const options = ["a", "b", "c"].map((it) => tag("option", {}, it));
      const tick = tag("input", { type: "checkbox", checked: false });
      const menu = tag("select", { value: "b" }, options);
      draw(place, {}, tag("textarea", { value }), tick, menu);
    }, value);
  await show("one");
  await blank.getByRole("textbox").fill("typed");
  await blank.getByRole("checkbox").check();
  await blank.locator("#place select").selectOption("c");
  await show("two");
  await expect(blank.getByRole("textbox")).toHaveValue("two");
  await expect(blank.getByRole("checkbox")).not.toBeChecked();
  await expect(blank.locator("#place select")).toHaveValue("b");
});

test("keyed rows move with their text, and around the focus", async ({
  blank,
}) => {
  await drawRows(blank, ["a", "b", "c", "d"]);
  await blank.getByLabel("c", { exact: true }).fill("sea");
  const focused = blank.getByLabel("b", { exact: true });
  await focused.fill("bee");
  for (const order of ["bacd", "dcab", "cbda", "ebc", "cxyb", "bc"]) {
    await drawRows(blank, [...order]);
    await expect(blank.locator("#place p")).toHaveText([...order]);
    await expect(focused).toBeFocused();
    await expect(focused).toHaveValue("bee");
    await expect(blank.getByLabel("c", { exact: true })).toHaveValue("sea");
  }
});

test("rows that share a key are all shown", async ({ blank }) => {
  for (const order of ["aab", "baaa", ""]) {
    await drawRows(blank, [...order]);
    await expect(blank.locator("#place p")).toHaveText([...order]);
  }
});

test("a list that grows keeps its scrolling, and what follows it", async ({
  blank,
}) => {
  const kept = await blank.evaluate(() => {
    const show = (length) => {
      const rows = Array.from({ length }, (_, it) => tag("p", {}, it));
      const style = { height: "50px", overflow: "auto" };
      draw(place, {}, rows, tag("div", { style }, rows));
      return place.lastChild;
    };
    const scroller = show(20);
    scroller.scrollTop = 100;
    return { isSame: show(30) === scroller, top: scroller.scrollTop };
  });
  expect(kept).toEqual({ isSame: true, top: 100 });
});

test("drawing the same again changes nothing", async ({ blank }) => {
  const changes = await blank.evaluate(() => {
    const owned = make("b", {}, "owned");
    const show = () => {
      const look = { class: ["a", false], style: { "--n": 1 }, title: "t" };
      const tick = tag("input", { type: "radio", value: "v", checked: true });
      draw(place, { hidden: false }, tag("p", look, "text", 0, owned, tick));
    };
    show();
    const observer = new MutationObserver(() => {});
    const all = { attributes: true, childList: true, characterData: true };
    observer.observe(place, { ...all, subtree: true });
    show();
    return observer.takeRecords().length;
  });
  expect(changes).toBe(0);
  await expect(blank.locator("#place")).toHaveText("text0owned");
});

test("only what was drawn is undone", async ({ blank }) => {
  const html = await blank.evaluate(() => {
    const onclick = () => note.append(", pressed");
    const note = make("p", { class: "own", lang: "en", onclick }, "its own");
    draw(note, { class: "a b", hidden: true, style: { "--n": 1, "--m": 2 } });
    draw(note, { class: ["b", "c"], style: { "--m": 3 } });
    note.click();
    return note.outerHTML;
  });
  expect(html).toBe(
    '<p class="own b c" lang="en" style="--m: 3;">its own, pressed</p>',
  );
});

test("a press goes to the latest listener, once, or to none", async ({
  blank,
}) => {
  const heard = await blank.evaluate(() => {
    const heard = [];
    const show = (name) => {
      const onclick = name && (() => heard.push(name));
      return draw(place, {}, tag("button", { onclick })).firstChild;
    };
    const button = show("first");
    show("second");
    button.click();
    show(null);
    button.click();
    return heard;
  });
  expect(heard).toEqual(["second"]);
});

test("a field that is drawn away in mid-edit does not draw again", async ({
  blank,
}) => {
  await blank.evaluate(() => {
    const again = () => draw(place, {}, "stale");
    draw(place, {}, tag("input", { onchange: again, onblur: again }));
  });
  await blank.getByRole("textbox").pressSequentially("x");
  await blank.evaluate(() => void draw(place, {}, "gone"));
  await expect(blank.locator("#place")).toHaveText("gone");
});

test("text stays text, and a picture is SVG", async ({ blank }) => {
  const width = await blank.evaluate(() => {
    const picture = tag("svg", {}, tag("g", {}, tag("circle", { r: 5 })));
    draw(place, {}, "<b>bold</b>", picture);
    return place.querySelector("circle").getBBox().width;
  });
  expect(width).toBe(10);
  await expect(blank.locator("#place")).toHaveText("<b>bold</b>");
});
