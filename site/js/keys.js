// `/` goes to the question box; the arrows go from it through the results, and back.
/* exported startKeys */

function startKeys(input) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "/" && event.target !== input) {
      event.preventDefault();
      input.focus();
      input.select();
      return;
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const results = [...document.querySelectorAll("[data-result], .rest > summary")];
    const stops = [input, ...results.filter((one) => !one.closest(".rest:not([open]) > section"))];
    const here = stops.indexOf(event.target);
    if (step && here >= 0 && stops[here + step]) {
      event.preventDefault();
      stops[here + step].focus();
    }
  });
}
