// Asks the browser not to delete the site's data when it runs short of space.

const LAST_ASKED = "alquerque-asked-to-persist";
// Firefox puts the question to the player. Others decide by how much the site is used, so a no may turn into a yes.
const PAUSE_MILLIS = 30 * 24 * 60 * 60 * 1000;

let isPersisted = false;
navigator.storage?.persisted?.().then((answer) => (isPersisted ||= answer), () => {});

/** A site on Safari's Home Screen is exempt from its deletions. */
export const isStoragePersistent = () => isPersisted || ("standalone" in navigator && navigator.standalone === true);

export async function askToPersist() {
  try {
    if (Math.abs(Date.now() - Number(localStorage.getItem(LAST_ASKED))) < PAUSE_MILLIS) return;
    localStorage.setItem(LAST_ASKED, String(Date.now()));
    isPersisted = await navigator.storage.persist();
  } catch {
    // Plain HTTP, old browsers and some frames cannot ask. The data is stored all the same.
  }
}
