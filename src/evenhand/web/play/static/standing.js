/** A player's belt and calendar, which the home and a session's summary both show. */

import { byId, make, setText } from "../../server/static/dom.js";
import { language, tr, trPlural } from "../../server/static/translation.js";

/** @import { BeltView, DayView, WeekView } from "../../messages.js" */
/** @typedef {"home" | "summary"} Screen */

// A date without a time is read as midnight in UTC.
const weekday = new Intl.DateTimeFormat(language, { weekday: "narrow", timeZone: "UTC" });
const longDate = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });

/**
 * @param {Screen} screen
 * @param {BeltView} belt
 */
export function showBelt(screen, { colour, title, stars, share, outlook }) {
  const card = byId(`${screen}-belt`);
  card.style.setProperty("--belt", `var(--${colour}-belt)`);
  card.style.setProperty("--share", String(share));
  card.querySelector(".belt-title")?.replaceChildren(title);
  card.querySelector(".belt-stars")?.replaceChildren(`${stars} ★`);
  card.querySelector(".belt-outlook")?.replaceChildren(outlook);
}

/**
 * A day of rest is an ordinary blank day, and a week that fell short has no mark.
 * @param {Screen} screen
 * @param {WeekView[]} weeks Ending with this one.
 */
export function showCalendar(screen, weeks) {
  const { days, played, goal, isMet } = weeks[weeks.length - 1];
  const counts = { played, count: goal };
  setText(
    `${screen}-goal`,
    isMet
      ? tr("Weekly goal reached! Rest when you like.")
      : trPlural("This week: {played} of {count} day", "This week: {played} of {count} days", counts),
  );
  const names = days.map(({ date }) => make("th", {}, weekday.format(new Date(date))));
  byId(`${screen}-calendar`).replaceChildren(make("tr", {}, ...names, make("th", {})), ...weeks.map(weekRow));
}

/** @param {WeekView} week */
function weekRow({ days, isMet }) {
  const mark = isMet
    ? make("td", { className: "met", title: tr("Weekly goal reached") }, "★")
    : make("td", {});
  return make("tr", {}, ...days.map(dayCell), mark);
}

/** @param {DayView} day */
function dayCell({ date, minutes, isToday }) {
  const day = new Date(date);
  const title = minutes
    ? `${longDate.format(day)}, ${tr("{minutes} min", { minutes })}`
    : longDate.format(day);
  const className = `${minutes ? "played" : ""} ${isToday ? "today" : ""}`;
  return make("td", { className, title }, make("span", {}, minutes ? "✓" : String(day.getUTCDate())));
}
