const servedTags = import.meta.env.SSR
  ? []
  : document.head.querySelectorAll('[name=description],[name=robots],[rel=canonical],[hreflang],[property]');

/** What the server wrote in the head is true of the first page only. */
export function dropServedHead(): void {
  servedTags.forEach((tag) => tag.remove());
}
