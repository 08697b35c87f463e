// The one warning at the foot of the page: the kernel is lost, or has failed.

import { first, inLab, make } from "./dom.js";
import { resume } from "./resume.js";

/** @param {"lost" | "failed"} kind @param {Frame} frame */
export function showAlarm(kind, { words, launch }) {
  if (first(document, ".tg-alarm")) return;
  const button = make("button", { class: "tg-button tg-primary" }, inLab() ? "✕" : words.resume);
  const text = kind === "lost" && inLab() ? words.lostInLab : words[kind];
  const alarm = make("div", { class: "tg tg-alarm", role: "alert", "data-alarm": kind }, text, button);
  button.onclick = () => (inLab() ? alarm.remove() : resume(launch));
  document.body.append(alarm);
}

export function clearLostAlarm() {
  first(document, "[data-alarm=lost]")?.remove();
}
