// What every page does: send a form and show the next page in place, keep what was typed, and obey keys.

const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Each is called whenever a page has been shown. */
const onShown = [];
/** Each may take a key, by returning true. The first to do so wins. */
const keyTakers = [];

let busy = false;
let earlyKeys = [];

function tell(text, kind = "good") {
  Object.assign($("#message"), { textContent: text ?? "", className: kind });
}

function isChanged(control) {
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  if (control.type === "select-one") {
    return control.selectedIndex !== Math.max(0, [...control.options].findIndex((each) => each.defaultSelected));
  }
  return control.value !== control.defaultValue;
}

const changedIn = (box) => $$("input, select, textarea", box).filter(isChanged);
const editedBoxes = () => $$("[data-keep]").filter((box) => changedIn(box).length);

/** Refuse to leave while anything has been typed and not saved. */
function holdsEdits() {
  const held = editedBoxes().length > 0;
  if (held) tell("There is an edit that is not saved. Save it, or discard it, first.", "bad");
  return held;
}

function discard(box) {
  for (const control of changedIn(box)) {
    if (control.type === "checkbox") control.checked = control.defaultChecked;
    else if (control.type === "select-one") control.value = ($("[selected]", control) ?? control[0]).value;
    else control.value = control.defaultValue;
  }
}

const STOPPED = "Not saved, because medrounds review has stopped. Start it again, and open the address that it prints.";

class Refusal extends Error {}

async function ask(address, body) {
  const response = await fetch(address, body && { method: "POST", body: new URLSearchParams(body) });
  if (response.ok) return response;
  throw Object.assign(new Refusal(await response.text()), { isStale: response.status === 409 });
}

/** Replace the page, and carry over what was typed in any box but the `saved` ones. */
async function show(address, saved = []) {
  const response = await ask(address);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const twin = (element) => document.getElementById(element.id);
  const edits = editedBoxes().filter((box) => !saved.includes(box));
  const opened = $$("details[id][open]").filter((each) => !saved.some((box) => box.contains(each)));
  const scrolled = $$("[data-scrolls][id]").map((each) => [each, each.scrollTop]);
  const focused = document.activeElement.closest("[tabindex][id]");
  const samePlace = new URL(response.url).pathname === location.pathname;

  $("#page").replaceWith($("#page", fresh));
  document.title = fresh.title;
  history[samePlace ? "replaceState" : "pushState"](null, "", response.url);
  if (!samePlace) scrollTo(0, 0);
  for (const box of edits.filter(twin)) {
    for (const old of changedIn(box)) {
      const same = (each) => each.name === old.name && (old.type !== "checkbox" || each.value === old.value);
      Object.assign($$("[name]", twin(box)).find(same) ?? {}, { value: old.value, checked: old.checked });
    }
  }
  for (const each of opened.filter(twin)) twin(each).open = true;
  for (const [each, top] of scrolled) twin(each)?.scrollTo(0, top);
  ($("[autofocus]") ?? (focused && twin(focused)))?.focus({ preventScroll: true });
  for (const prepare of onShown) prepare();
}

/** Do one thing at a time. Keys that are pressed meanwhile are obeyed afterwards, unless it is refused. */
async function work(task) {
  if (busy) return;
  document.body.ariaBusy = busy = true;
  try {
    await task();
  } catch (error) {
    if (error.isStale) await show(location.href).catch(() => {});
    tell(error instanceof Refusal ? error.message : STOPPED, "bad");
    earlyKeys = [];
  }
  document.body.ariaBusy = busy = false;
  while (earlyKeys.length && !busy) obey(earlyKeys.shift());
}

function send(address, body, saved = []) {
  return work(async () => {
    const { next, message } = await (await ask(address, body)).json();
    if (next) await show(next, saved);
    tell(message);
  });
}

function visit(address) {
  if (!holdsEdits()) work(() => show(address).then(() => tell("")));
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const [address, fields] = [form.getAttribute("action"), new FormData(form, submitter)];
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  const box = submitter?.hasAttribute("data-unsent") ? null : form.closest("[data-keep]");
  if (!box && $(".fills-window") && holdsEdits()) return; // it may lead to another note
  if (box && changedIn(box).length) fields.set("edited", "yes");
  send(address, fields, box ? [box] : []);
});

document.addEventListener("click", (event) => {
  const wanted = event.target.closest("[data-focuses]")?.dataset.focuses;
  if (wanted) $(wanted).focus();
  const link = event.target.closest("a[data-in-place]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  visit(link.href);
});

const isTyping = () => document.activeElement.matches("textarea, select, input:not([type=checkbox])");

/** Press the control that shows this key. Of several, it is the one in the form that has the focus. */
function pressShortcut(key) {
  const focus = document.activeElement;
  if (isTyping() && key === "Escape") return focus.blur(), true;
  if (isTyping() ? key !== "Control+Enter" : key === "Enter" && focus.matches("a, button, summary")) return false;
  const marked = `[aria-keyshortcuts~="${CSS.escape(key)}"]`;
  const control = $(marked, focus.closest("form") ?? document) ?? ($$(marked).length === 1 && $(marked));
  if (!control?.checkVisibility?.()) return false;
  if (control.matches("input")) control.select();
  else control.click();
  return true;
}

/** Obey a key that was pressed while the page was busy, and that the browser has therefore not typed. */
function obey(key) {
  if (keyTakers.some((take) => take(key)) || pressShortcut(key) || !isTyping()) return;
  if (key.length === 1) document.execCommand("insertText", false, key);
  if (key === "Backspace") document.execCommand("delete");
}

document.addEventListener("keydown", (event) => {
  const held = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (event.isComposing || (held && event.key !== "Enter") || /^(Tab|Shift|F[^2]|F\d\d)$/.test(event.key)) return;
  const key = held ? "Control+Enter" : event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key;
  // A key that is held down may move or type, but it decides only once.
  if (event.repeat && !/^(Arrow|Page|Shift)/.test(key) && (!isTyping() || key.endsWith("Enter"))) {
    return event.preventDefault();
  }
  if (busy && $("#form") && !event.repeat) earlyKeys.push(key);
  if (busy || keyTakers.some((take) => take(key)) || pressShortcut(key)) event.preventDefault();
});

addEventListener("beforeunload", (event) => editedBoxes().length && event.preventDefault());
// Going back must not show a page as it was before a decision.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("popstate", () => location.reload());
addEventListener("DOMContentLoaded", () => onShown.forEach((prepare) => prepare()));
