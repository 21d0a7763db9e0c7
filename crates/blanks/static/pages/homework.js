// Homework, which only the one-file page has. `?list=` is its sealed list.

/** @import { HomeworkView, Order } from "../modules/views.js" */

import { playHomework } from "../modules/api.js";
import { confirmed } from "../modules/dialogs.js";
import { button, find, make, showText } from "../modules/dom.js";
import { label } from "../modules/labels.js";
import { lessonScreen } from "../modules/lesson.js";
import { Line } from "../modules/line.js";
import { copyText, guarded, start } from "../modules/page.js";
import { BrowserRecord, SchoolRecord } from "../modules/progress.js";

const list = new URLSearchParams(location.search).get("list") ?? "";
const line = new Line("homework", draw, play);
const drawLesson = lessonScreen((command) => line.send(command));
const pupil = find("input", "pupil");

/** @type {BrowserRecord | SchoolRecord} */
let record;
/** @type {HomeworkView} */
let shown;

start(async () => {
  const { title, fingerprint } = await playHomework({ list });
  document.title = title;
  find("bdi", "title").textContent = title;
  record = SchoolRecord.find() ?? new BrowserRecord(fingerprint);
  await line.refresh();
  offerSummary();
});

/** @param {Order} [order] */
async function play(order) {
  const view = await playHomework({ list, order, progress: record.read() });
  const trouble = record.write(view);
  showText(find("p", "unsaved"), trouble && label(trouble));
  return view;
}

/** @param {HomeworkView} view */
function draw(view) {
  shown = view;
  drawLesson(view);
  drawReport();
  if (view.finished) find("details", "hand-in").open = true;
}

function drawReport() {
  const lines = [shown.title, pupil.value, ...shown.report].filter(Boolean);
  const rows = lines.map((text) => make("div", { dir: "auto" }, text));
  find("div", "report").replaceChildren(...rows);
  find("button", "copy").textContent = label("copy-summary");
}

function showSummary() {
  find("details", "hand-in").open = true;
  find("details", "hand-in").scrollIntoView();
  pupil.focus();
}

function offerSummary() {
  const [copy, restart] = [find("button", "copy"), find("button", "restart")];
  find("details", "hand-in").hidden = false;
  find("section", "finish").append(
    button(label("see-summary"), showSummary, { class: "primary large" }),
  );
  pupil.oninput = drawReport;
  copy.onclick = () => copyText(find("div", "report"), copy);
  find("button", "print").onclick = () => print();
  // A school's site has its own way to allow another attempt.
  restart.hidden = record instanceof SchoolRecord;
  restart.onclick = guarded(async () => {
    if (!(record instanceof BrowserRecord)) return;
    const question = label("start-again-question");
    if (!(await confirmed(question, label("start-again-yes")))) return;
    record.clear();
    pupil.value = "";
    find("details", "hand-in").open = false;
    await line.refresh();
  });
}
