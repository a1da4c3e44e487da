// The browser's history. It has an entry for each dialog or study that is open, so that Back closes
// those before it leaves the site. The entries are made as they are opened, because a browser skips
// any that no click led to.

/** How deep the game is. */
let wanted = 0;
let isTravelling = false;
let backSteps = 0;
/** Earlier entries keep a link that this one has dropped, and a reload goes back to them. */
let isLinkForgotten = !location.hash;

/** @returns {number} How deep the history is. */
const depth = () => history.state?.depth ?? 0;

function catchUp() {
  if (isTravelling) return;
  if (depth() < wanted && !history.state) history.replaceState({ depth: 0 }, "");
  while (depth() < wanted) history.pushState({ depth: depth() + 1 }, "");
  isTravelling = depth() > wanted;
  if (isTravelling) history.go(wanted - depth());
}

/** @param {number} count */
export function setDepth(count) {
  wanted = count;
  if (backSteps === 0) catchUp();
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
    isOwnStep = history.state !== null && (isTravelling || wanted > 0 || depth() > 0);
    if (!isOwnStep) return;
    if (isLinkForgotten) forgetLink();
    if (!isTravelling && depth() < wanted) {
      backSteps += wanted - depth();
      wanted = depth();
    }
    isTravelling = false;
    catchUp();
    wake();
  });
  // Another link has been put in the address bar. An entry of our own may still have an old one.
  addEventListener("hashchange", () => isOwnStep || location.reload());
  // A reload closes every dialog, but keeps their entries.
  catchUp();
}
