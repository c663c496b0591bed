/** Downloads every stored record in the app's backup format, without the app. Throws where storage is blocked. */
export function downloadBackup() {
  const now = new Date();
  const keys = Object.keys(localStorage).filter((key) => key.startsWith("rollcall:"));
  const records = Object.fromEntries(keys.sort().map((key) => [key, localStorage.getItem(key)]));
  const backup = JSON.stringify({ app: "rollcall", version: 1, saved: now.getTime(), records });

  const link = document.createElement("a");
  // The address is never revoked: Safari reads it only once the user has confirmed the download.
  link.href = URL.createObjectURL(new Blob([backup], { type: "application/json" }));
  link.download = `rollcall-backup-${localDate(now)}.json`;
  link.click();
}

/** @param {Date} date */
function localDate(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
