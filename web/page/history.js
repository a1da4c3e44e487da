// Keeps one browser history entry for each open dialog or study, so that Back closes those before it leaves the site.
// Each entry is pushed when its dialog opens, because browsers skip entries that were made without a user gesture.

/** How many dialogs and studies the game has open. */
let gameDepth = 0;
let isNavigating = false;
let backSteps = 0;
/** Earlier entries still have a #link that was removed from the current one, so it is removed again on going back. */
let isLinkForgotten = !location.hash;

/** @returns {number} The depth of the current history entry. */
const depth = () => history.state?.depth ?? 0;

function syncHistory() {
  if (isNavigating) return;
  if (depth() < gameDepth && !history.state) history.replaceState({ depth: 0 }, "");
  while (depth() < gameDepth) history.pushState({ depth: depth() + 1 }, "");
  isNavigating = depth() > gameDepth;
  if (isNavigating) history.go(gameDepth - depth());
}

/** @param {number} count */
export function setDepth(count) {
  gameDepth = count;
  if (backSteps === 0) syncHistory();
}

export function takeBackStep() {
  return backSteps > 0 && backSteps-- > 0;
}

export function forgetLink() {
  isLinkForgotten = true;
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {() => void} wake */
export function watchHistory(wake) {
  let isOwnStep = false;
  addEventListener("popstate", () => {
    isOwnStep = history.state !== null && (isNavigating || gameDepth > 0 || depth() > 0);
    if (!isOwnStep) return;
    if (isLinkForgotten) forgetLink();
    if (!isNavigating && depth() < gameDepth) {
      backSteps += gameDepth - depth();
      gameDepth = depth();
    }
    isNavigating = false;
    syncHistory();
    wake();
  });
  // Reload when the player enters another link. Going back to one of our own entries can also change the hash.
  addEventListener("hashchange", () => isOwnStep || location.reload());
  // A reload closes every dialog but keeps their history entries, so go back past those.
  syncHistory();
}
