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

/** No forum reader could follow a link into a folder, so a post then goes without one. */
function withLinkBack(post, link) {
  if (!link || location.protocol === "file:") return post;
  // These would end a link, or be read as emphasis.
  const path = location.pathname.replace(/[()[\]*']/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `${post}\n\n${link.replace("ADDRESS", () => location.origin + path)}`;
}

/** Made here, since a section has up to a thousand rules. */
function addRuleButtons(status) {
  const address = document.querySelector("link[rel=canonical]")?.href ?? location.href.split(/[?#]/)[0];
  for (const link of document.querySelectorAll(".rule > :is(.text, h2, h3) > a[href^='#']:first-child")) {
    const { id } = link.closest(".rule");
    const name = status.dataset.copyRule.replace("#", id);
    const button = element("button.copy-link", { type: "button", "aria-label": name, title: name });
    button.addEventListener("click", async () => {
      const isCopied = await copyText(`${address}#${id}`);
      document.querySelector(".copy-link[data-outcome]")?.removeAttribute("data-outcome");
      button.dataset.outcome = isCopied ? status.dataset.copied : label("site.copy_failed");
      status.textContent = `${button.dataset.outcome} (${id})`;
    });
    link.parentElement.before(button);
  }
}

function startButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) {
    button.addEventListener("click", async () => {
      const { copy, linkBack } = button.dataset;
      const isCopied = await copyText(withLinkBack(copy, linkBack) || location.href.split("#")[0]);
      const key = isCopied ? "site.copied" : "site.copy_failed";
      const outcome = document.querySelector("#copied");
      outcome.textContent = label(key, undefined, { what: button.textContent });
    });
  }
  document.querySelectorAll("[data-copy-rule]").forEach(addRuleButtons);
  document.querySelector("[data-print]")?.addEventListener("click", () => print());
}
