// A set-up form that Back finds as it was left.

/** @import { Visit } from "./visit.js" */

/**
 * Fills a form in as this entry of the browser's history last had it, and
 * keeps it there from now on. A masked field is never kept, nor is one that
 * is within `data-unkept`.
 * @param {Visit} visit
 * @param {HTMLFormElement} form
 */
export function keepForm(visit, form) {
  const kept = visit.state?.form;
  if (kept) {
    for (const [place, value] of kept.values.entries()) {
      // One field may bring others, so they are found afresh each time.
      restore(fields(form)[place], value);
    }
  }
  const keep = () => {
    const values = fields(form).map((it) =>
      isTick(it) ? it.checked : it.value,
    );
    visit.rename(visit.address.href, { form: { values } });
  };
  for (const type of ["change", "submit"]) form.addEventListener(type, keep);
}

/**
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement[]}
 */
function fields(form) {
  const all = form.querySelectorAll("input:not(.masked), select, textarea");
  const kept = [...all].filter((it) => !it.closest("[data-unkept]"));
  return /** @type {HTMLInputElement[]} */ (kept);
}

/** @param {HTMLInputElement} field */
function isTick(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/**
 * @param {HTMLInputElement | undefined} field
 * @param {string | boolean} value
 */
function restore(field, value) {
  if (!field) return;
  if (typeof value === "boolean") field.checked = value;
  else field.value = value;
  if (field.tagName === "SELECT") field.dispatchEvent(new Event("change"));
}
