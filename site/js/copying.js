// The buttons that copy a link or a forum post, and the one that prints.
/* global element, label */
/* exported startButtons */

async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard API.
    const field = element("textarea.unseen", { readonly: "" }, text);
    const focused = document.activeElement;
    focused.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused.focus();
    return isCopied;
  }
}

function startButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    button.addEventListener("click", async () => {
      const isCopied = await copyText(button.dataset.copy || location.href.split("#")[0]);
      const key = isCopied ? "site.copied" : "site.copy_failed";
      const outcome = document.querySelector("#copied");
      outcome.textContent = label(key, undefined, { what: button.textContent });
    });
  }
  document.querySelector("[data-print]")?.addEventListener("click", () => print());
}
