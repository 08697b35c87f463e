// Patches the page to match new markup, keeping the elements that stay: so focus, scrolling and animations survive.

const keyOf = (node) =>
  node.nodeType === Node.ELEMENT_NODE ? (node.dataset.key ?? node.dataset.target ?? null) : null;

function morphChildren(parent, wanted) {
  const keyed = new Map();
  const loose = [];
  for (const child of parent.childNodes) {
    if (keyOf(child) === null) loose.push(child);
    else keyed.set(keyOf(child), child);
  }
  const result = [...wanted.childNodes].map((next) => {
    const key = keyOf(next);
    let old = keyed.get(key);
    keyed.delete(key);
    if (key === null) {
      const alike = (each) => each.nodeName === next.nodeName && classOf(each) === classOf(next);
      const index = loose.findIndex(alike);
      old = index < 0 ? undefined : loose.splice(index, 1)[0];
    }
    return old?.nodeName === next.nodeName ? morph(old, next) : next;
  });
  const kept = new Set(result);
  for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();
  let cursor = parent.firstChild;
  for (const node of result) {
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

const classOf = (node) => node.getAttribute?.("class") ?? null;

function morph(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== next.data) old.data = next.data;
    return old;
  }
  if (old.dataset.whole !== next.dataset.whole) return next;
  if (old.dataset.whole || old.isEqualNode(next)) return old;
  for (const { name } of [...old.attributes]) {
    // Whether a <details> is open is the reader's business.
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, next);
  return old;
}

// Attributes only give a field its first value. One that is being typed in or dragged is left alone.
function syncFields(root) {
  for (const field of root.querySelectorAll("select, input:not([type=file]), textarea")) {
    if (field.type === "checkbox") field.checked = field.hasAttribute("checked");
    else {
      const value = field.dataset.value ?? field.defaultValue;
      if (!field.editing && field.value !== value) field.value = value;
    }
  }
}
