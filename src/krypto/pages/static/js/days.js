// Days, as text such as "2027-03-01".

/** @param {string | number} day @param {number} days */
export const shifted = (day, days) =>
  new Date(+new Date(day) + days * 864e5).toISOString().slice(0, 10);

/** The date where the user is. */
export function today() {
  const now = new Date();
  return shifted(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()), 0);
}

/** The order in which the user writes a date, as the engine names it. */
export function dateFormat() {
  const { language } = navigator;
  const parts = new Intl.DateTimeFormat(language)
    .formatToParts()
    .filter(({ type }) => type !== "literal");
  return { year: "yyyy-mm-dd", month: "m/d/yy" }[String(parts[0].type)] ?? "d/m/yy";
}

/** @param {string} day */
export const mondayOf = (day) => shifted(day, -((new Date(day).getUTCDay() + 6) % 7));

/** @param {string} day @param {"long" | "short"} month */
export const dayInWords = (day, month = "long") =>
  new Date(day).toLocaleDateString("en", { month, day: "numeric", timeZone: "UTC" });
