// Asks the browser not to delete the site's data when it runs short of space.

const LAST_ASKED_KEY = "alquerque-asked-to-persist";
// Firefox prompts the player, so ask rarely. Other browsers decide by how much the site is used, so a later request may
// succeed.
const ASK_INTERVAL_MILLIS = 30 * 24 * 60 * 60 * 1000;

let isPersisted = false;
navigator.storage?.persisted?.().then((answer) => (isPersisted ||= answer), () => {});

/** Safari does not evict the data of a site on the Home Screen. */
export const isStoragePersistent = () => isPersisted || ("standalone" in navigator && navigator.standalone === true);

export async function askToPersist() {
  try {
    if (Math.abs(Date.now() - Number(localStorage.getItem(LAST_ASKED_KEY))) < ASK_INTERVAL_MILLIS) return;
    localStorage.setItem(LAST_ASKED_KEY, String(Date.now()));
    isPersisted = await navigator.storage.persist();
  } catch {
    // Plain HTTP, old browsers and some iframes lack this API. The data is still stored.
  }
}
