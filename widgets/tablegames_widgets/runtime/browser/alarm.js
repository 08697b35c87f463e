// The one warning at the foot of the page: the kernel is lost, or has failed.

import { first, inLab, make } from "./dom.js";

/** @param {"lost" | "failed"} kind @param {Words} words */
export function showAlarm(kind, words) {
  if (first(document, ".tg-alarm")) return;
  const resume = make("button", { class: "tg-button tg-primary" }, inLab() ? "✕" : words.resume);
  const text = kind === "lost" && inLab() ? words.lostInLab : words[kind];
  const alarm = make("div", { class: "tg tg-alarm", role: "alert", "data-alarm": kind }, text, resume);
  resume.onclick = () => (inLab() ? alarm.remove() : location.reload());
  document.body.append(alarm);
}

export function clearLostAlarm() {
  first(document, "[data-alarm=lost]")?.remove();
}
