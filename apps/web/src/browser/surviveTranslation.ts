/*
 * A browser's translator swaps text nodes for <font> elements. React goes on using the nodes that it made, so its
 * changes are lost, and removing one throws. Here each such node is put back, empty, beside its translation. As soon
 * as React changes anything in that element, the translation goes and the words return, to be translated afresh.
 */

/** The nodes that were put back, and their words, by the element that they are in. */
const emptied = new WeakMap<Node, Map<Text, string>>();

function isTranslation(node: Node): boolean {
  return node.nodeName === 'FONT';
}

function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function putBack(parent: Node, own: readonly MutationRecord[], all: readonly MutationRecord[]): void {
  const texts = emptied.get(parent) ?? new Map<Text, string>();
  emptied.set(parent, texts);
  let next: Node | null = null;
  for (const child of childrenBefore(parent, own).reverse()) {
    if (child instanceof Text && child.data && !child.parentNode) {
      // The translator may have joined its neighbours' words to it first.
      texts.set(child, all.find(({ target }) => target === child)?.oldValue ?? child.data);
      child.data = '';
      parent.insertBefore(child, next);
    }
    if (child.parentNode === parent) next = child;
  }
}

function untranslate(parent: Node): void {
  const texts = emptied.get(parent);
  if (!texts) return;
  emptied.delete(parent);
  for (const child of [...parent.childNodes].filter(isTranslation)) child.remove();
  for (const [text, words] of texts) text.data ||= words;
}

export function surviveTranslation(root: Node): void {
  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === 'childList' ? record.target : record.target.parentNode;
      if (parent) byParent.set(parent, [...(byParent.get(parent) ?? []), record]);
    }
    for (const [parent, own] of byParent) {
      if (own.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) putBack(parent, own, records);
      else untranslate(parent);
    }
    // Those are this function's own changes.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
