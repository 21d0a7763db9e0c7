// What a child hands in: a code for their book, and a message to send.

/** @import { Child } from "./draw.js" */
/** @import { HomeworkView } from "./views.js" */

import { find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, writtenDay } from "./labels.js";
import { copyText } from "./page.js";

/**
 * The code is that of the last attempt to have been finished, so that starting
 * again does not lose it.
 * @param {string} name
 * @param {HomeworkView[]} attempts Every one, the latest last.
 * @param {boolean} isByHand Whether it is for the child to hand it in.
 */
export function drawSummary(name, attempts, isByHand) {
  const latest = attempts[attempts.length - 1];
  const handIn = attempts.flatMap((it) => it.hand_in ?? []).at(-1);
  const rows = attempts.map((it, place) =>
    attemptRows(it, attempts.length > 1 && place + 1),
  );
  // The teacher's page looks for these two lines, in this order, at the end.
  const ending = handIn && [
    row(handIn.code, "attempt"),
    row(handIn.receipt, "receipt"),
  ];
  draw(find("div", "report"), {}, row(latest.title), row(name), rows, ending);
  draw(find("div", "by-hand"), { hidden: !handIn || !isByHand });
  draw(find("p", "book-code"), {}, handIn?.code);
  drawButtons();
  draw(find("details", "hand-in"), { hidden: false });
  if (latest.hand_in) find("details", "hand-in").open = true;
}

export function showSummary() {
  const summary = find("details", "hand-in");
  summary.open = true;
  summary.scrollIntoView();
  const isByHand = !find("div", "by-hand").hidden;
  const first = isByHand ? find("p", "book-code") : find("button", "copy");
  first.focus({ preventScroll: isByHand });
}

function drawButtons() {
  const report = find("div", "report");
  const copy = find("button", "copy");
  const share = () => {
    const text = [...report.children].map((it) => it.textContent).join("\n");
    navigator.share({ text }).catch((error) => {
      // A school's site may forbid sharing. Any other end was the child's wish.
      if (error.name !== "AbortError") copyText(report, copy);
    });
  };
  draw(copy, { onclick: () => copyText(report, copy) }, label("copy-summary"));
  draw(find("button", "share"), { onclick: share, hidden: !navigator.share });
  draw(find("button", "print"), { onclick: () => print() });
}

/** @type {(view: HomeworkView, number: number | false) => Child} */
function attemptRows({ began, day, report, step, done, size }, number) {
  const days = [...new Set([began, day])].flatMap((it) =>
    it ? writtenDay(it, { dateStyle: "long" }) : [],
  );
  const heading = [number && label("attempt", { number }), days.join(" – ")];
  const place = [label(`step-${step}`), label("done-so-far", { done, size })];
  const lines = report.length ? report : [place.join(" · ")];
  return [
    row(heading.filter(Boolean).join(" · "), "attempt"),
    lines.map((it) => row(it)),
  ];
}

/** @type {(text: string, look?: string) => Child} */
function row(text, look) {
  return text ? tag("div", { dir: "auto", class: look }, text) : null;
}
