// A stand-in for Moodle's SCORM 1.2 player, with the habits that lose grades.

/**
 * Runs in the school's page. `moodle.stored` is its database, and
 * `moodle.history` each request that arrived. None does while the browser is
 * offline or `moodle.isCutOff`.
 */
export function installMoodle() {
  const FORMATS = [
    [/^cmi.suspend_data$/, /^.{0,4096}$/s],
    [/^cmi.core.lesson_location$/, /^.{0,255}$/s],
    [/^cmi.core.lesson_status$/, /^(passed|completed|failed|incomplete)$/],
    [/^cmi.core.score.(raw|min|max)$/, /^(100|\d\d?(\.\d+)?)$/],
    [/^cmi.core.exit$/, /^(suspend)?$/],
    [/^cmi.core.session_time$/, /^\d{2,4}:\d\d:\d\d$/],
    [/\d\.id$/, /^[!-~]{1,255}$/],
    [/\d\.type$/, /^(fill-in|performance|choice)$/],
    [/\d\.result$/, /^(correct|wrong|neutral)$/],
    [/\d\.(student_response|correct_responses.0.pattern)$/, /^.{0,255}$/s],
  ];
  const STATUS = "cmi.core.lesson_status";
  const moodle = { stored: {}, history: [], refused: [], isCutOff: false };
  const count = (values) =>
    Object.keys(values).filter((it) => /\d\.id$/.test(it)).length;

  /** A finished attempt is opened for review, unless a mode is given. */
  moodle.launch = ({ mode, id = "ann", name = "Lee, Ann" } = {}) => {
    const isDone = moodle.stored[STATUS] === "completed";
    const values = {
      [STATUS]: "not attempted",
      ...moodle.stored,
      "cmi.core.student_id": id,
      "cmi.core.student_name": name,
      "cmi.core.lesson_mode": mode ?? (isDone ? "review" : "normal"),
    };
    let committed = { ...values };
    let isOpen = false;
    const commit = () => {
      const isNews = ([it, value]) => committed[it] !== value;
      const news = Object.fromEntries(Object.entries(values).filter(isNews));
      committed = { ...values };
      if (navigator.onLine && !moodle.isCutOff) {
        Object.assign(moodle.stored, news);
        moodle.history.push(news);
      }
      return "true";
    };
    const isFit = (element, value) => {
      const format = FORMATS.find(([it]) => it.test(element))?.[1];
      const place = element.match(/interactions\.(\d+)/)?.[1] ?? 0;
      return isOpen && format?.test(value) && place <= count(values);
    };
    window.API = {
      LMSInitialize() {
        if (isOpen) moodle.refused.push("LMSInitialize");
        const reply = String(!isOpen);
        isOpen = true;
        return reply;
      },
      LMSGetValue(element) {
        if (!isOpen) return "";
        if (element === "cmi.interactions._count") return count(values);
        return element.includes("interactions") ? "" : (values[element] ?? "");
      },
      LMSSetValue(element, value) {
        if (!isFit(element, value)) {
          moodle.refused.push(`${element}=${value}`);
          return "false";
        }
        values[element] = element.includes("score") ? Number(value) : value;
        return "true";
      },
      LMSCommit: () => (isOpen ? commit() : "false"),
      LMSFinish() {
        if (!isOpen) return "false";
        isOpen = false;
        if (values[STATUS] === "not attempted") values[STATUS] = "completed";
        return commit();
      },
    };
    document.querySelector("iframe").src = "index.html";
  };

  moodle.leave = () =>
    new Promise((resolve) => {
      const frame = document.querySelector("iframe");
      frame.onload = () => resolve();
      frame.src = "about:blank";
    });
  window.moodle = moodle;
}
