/** Keeps the screen from sleeping, where the browser allows it: that takes HTTPS. */
export function keepScreenOn() {
  // The lock is lost whenever the page is hidden, and refused on a low battery.
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

/** A page that is dark by default turns light with ?theme=light. */
export function takeThemeFromAddress() {
  if (new URLSearchParams(location.search).get("theme") === "light") document.documentElement.dataset.theme = "light";
}
