// What the script of a single page borrows, so that no other page has to load that script.
/* global badge, element, explanation, label, linkedProse, loadScript, notices, page, policyLine */
/* global prose, rulingAddress, support, unbroken */

window.kbSite = {
  ...{ page, element, label, unbroken, loadScript, prose, linkedProse, rulingAddress },
  ...{ notices, badge, policyLine, explanation, support },
};
