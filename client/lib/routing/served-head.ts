const servedTags = document.head.querySelectorAll(
  '[name=description],[name=robots],[rel=canonical],[hreflang],[property],[href*="/registries/"]',
);

/** What the server wrote in the head is true of the first page only. */
export function dropServedHead(): void {
  servedTags.forEach((tag) => tag.remove());
}
