// Taking turns with other tabs. A page on plain HTTP has no locks.

/**
 * Does something while no other tab does it, as far as that can be arranged.
 * @template Result
 * @param {string} name
 * @param {(isLocked: boolean) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function alone(name, work) {
  let isLocked = false;
  try {
    return await navigator.locks.request(`blanks ${name}`, () => {
      isLocked = true;
      return work(true);
    });
  } catch (error) {
    if (isLocked) throw error;
    return work(false);
  }
}
