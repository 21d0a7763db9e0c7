// Homework, which only the one-file page has. `?list=` is its sealed list.

/** @import { HomeworkView, Order } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { button, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { label } from "../modules/labels.js";
import { lessonScreen } from "../modules/lesson.js";
import { Line } from "../modules/line.js";
import { copyText, guarded } from "../modules/page.js";
import { BrowserRecord, SchoolRecord } from "../modules/progress.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const { api } = visit;
  const list = visit.address.searchParams.get("list") ?? "";
  const { title, fingerprint } = await api.playHomework({ list });
  document.title = title;
  const record = SchoolRecord.find(visit) ?? new BrowserRecord(fingerprint);
  const play = async (/** @type {Order | undefined} */ order) => {
    const progress = record.read();
    const view = await api.playHomework({ list, order, progress });
    const trouble = record.write(view);
    showText(find("p", "unsaved"), trouble && label(trouble));
    return view;
  };
  const drawLesson = lessonScreen(visit, (command) => line.send(command));
  const onward = button(label("see-summary"), showSummary, {
    class: "primary large",
  });
  /** @type {Line<HomeworkView>} */
  const line = new Line(api, play, (view) => {
    drawLesson(view, title, onward);
    drawReport(view);
    if (view.finished) find("details", "hand-in").open = true;
  });
  await line.refresh();
  find("details", "hand-in").hidden = false;
  find("button", "print").onclick = () => print();
  // A school's site has its own way to allow another attempt.
  if (record instanceof BrowserRecord) offerRestart(record, line);
}

/** @param {HomeworkView} view */
function drawReport(view) {
  const pupil = draw(find("input", "pupil"), {
    oninput: () => drawReport(view),
  });
  const lines = [view.title, pupil.value, ...view.report];
  const rows = lines.map((it) => it && tag("div", { dir: "auto" }, it));
  const report = draw(find("div", "report"), {}, rows);
  const copy = find("button", "copy");
  draw(copy, { onclick: () => copyText(report, copy) }, label("copy-summary"));
}

function showSummary() {
  find("details", "hand-in").open = true;
  find("details", "hand-in").scrollIntoView();
  find("input", "pupil").focus();
}

/** @type {(record: BrowserRecord, line: Line<HomeworkView>) => void} */
function offerRestart(record, line) {
  const onclick = guarded(async () => {
    const question = label("start-again-question");
    if (!(await confirmed(question, label("start-again-yes")))) return;
    record.clear();
    find("input", "pupil").value = "";
    find("details", "hand-in").open = false;
    await line.refresh();
  });
  draw(find("button", "restart"), { onclick, hidden: false });
}
