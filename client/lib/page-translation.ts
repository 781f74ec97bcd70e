// A browser's translation replaces text nodes with <font> elements. React goes on using the old nodes, so it would crash
// on removing one or inserting before one, and a changed price would never show. This puts the old node back whenever
// React touches it, and the browser translates it again.

let isTranslated = false;
const standIns = new WeakMap<Node, ChildNode>();

function restore(text: Node | null): void {
  if (text && !text.parentNode) standIns.get(text)?.replaceWith(text);
}

const changedTexts = new MutationObserver((records) => records.forEach(({ target }) => restore(target)));

function noteReplacements(records: MutationRecord[]): void {
  const added = new Set(records.flatMap((record) => [...record.addedNodes]));
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const [text] = removedNodes;
    const font = [...addedNodes, previousSibling, nextSibling].find(
      (node) => node?.nodeName === 'FONT' && added.has(node),
    );
    if (!(text instanceof Text) || !font) continue;
    isTranslated = true;
    standIns.set(text, font as ChildNode);
    changedTexts.observe(text, { characterData: true });
  }
}

export const wasEverTranslated = (): boolean => isTranslated;

export function tolerateTranslation(): void {
  isTranslated = document.querySelector('#root font') !== null;
  const replacements = new MutationObserver(noteReplacements);
  replacements.observe(document.body, { childList: true, subtree: true });
  const isChildOf = (parent: Node, child: Node): boolean => {
    if (child.parentNode === parent || !(child instanceof Text)) return true;
    noteReplacements(replacements.takeRecords());
    restore(child);
    return child.parentNode === parent;
  };

  // eslint-disable-next-line @typescript-eslint/unbound-method -- They are called with their node below.
  const { insertBefore, removeChild } = Node.prototype;
  Node.prototype.removeChild = function <T extends Node>(child: T): T {
    return isChildOf(this, child) ? (removeChild.call(this, child) as T) : child;
  };
  Node.prototype.insertBefore = function <T extends Node>(node: T, next: Node | null): T {
    return insertBefore.call(this, node, next && isChildOf(this, next) ? next : null) as T;
  };
}
