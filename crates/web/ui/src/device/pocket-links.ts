// In a pocket every page is a fragment of the one address. Links are rewritten to say so, and then a
// new tab or a copied link leads to the same page as a click.

function rewrite(): void {
  for (const link of document.querySelectorAll('a[href^="/"]'))
    link.setAttribute('href', `#${link.getAttribute('href')}`);
}

export function keepLinksInPocket(): void {
  const changes = { subtree: true, childList: true, attributeFilter: ['href'] };
  new MutationObserver(rewrite).observe(document.body, changes);
  rewrite();
}
