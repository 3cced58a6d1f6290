// A request that hangs gets a message. It is not given up: a weak signal may yet get it through.
/* global element, label */
/* exported watched */

const PATIENCE_MS = 8000;
const LOOK_INTERVAL_MS = 500;
const overdue = new Set();
let slowNotice = null;

/** Where the reader waits, which changes as they go on; failing that, over the page. */
function placeSlowNotice() {
  if (!overdue.size) return slowNotice?.remove();
  if (!slowNotice) {
    // Only a new page drops the requests that hang.
    const again = element("button", { type: "button" }, label("site.try_again"));
    again.addEventListener("click", () => location.reload());
    slowNotice = element("p", { role: "alert" }, label("site.load_slow"), " ", again);
  }
  const holder = document.querySelector("[aria-busy=true]") ?? document.body;
  slowNotice.className = holder === document.body ? "banner" : "notice";
  if (slowNotice.parentNode !== holder) holder.append(slowNotice);
}

function watched(loading) {
  let timer = setTimeout(function look() {
    overdue.add(loading);
    placeSlowNotice();
    timer = setTimeout(look, LOOK_INTERVAL_MS);
  }, PATIENCE_MS);
  return loading.finally(() => {
    clearTimeout(timer);
    overdue.delete(loading);
    placeSlowNotice();
  });
}
