// Makes and places elements. Strings only ever become text nodes, so nothing in them is markup.

import { t } from "./words.js";

export const $ = (id) => document.getElementById(id);

export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.flat(2).filter(Boolean));
  return made;
}

export const button = (name, onclick, ...children) => Object.assign(element(name, ...children), { type: "button", onclick });
export const plain = (text) => element("p", text);
export const noted = (text, note) => element("p", text, " ", element("span.quiet", note));
export const row = (title, items) => element("div", element("dt", title), element("dd", items));

const drawn = new Map();

/** Draw only if the data has changed, so that focus, scrolling and a half-made choice stay. */
export function draw(id, data, make) {
  const stamp = JSON.stringify(data);
  if (drawn.get(id) === stamp) return false;
  drawn.set(id, stamp);
  const made = make();
  if (made) $(id).replaceChildren(...made);
  return true;
}

export function onSubmit(id, handle) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

export function filled(id, message) {
  if (!$(id).value.trim()) throw new Error(t(message));
  return $(id).value.trim();
}

/** Read a box that holds a JSON object. An empty box is an empty object. */
export function objectIn(id) {
  let value;
  try {
    value = JSON.parse($(id).value.trim() || "{}");
  } catch (error) {
    throw new Error(t("That is not JSON: {}", error.message));
  }
  if (value?.constructor !== Object) throw new Error(t("That must be a JSON object."));
  return value;
}
