export const LAYOUTS = {
  "320 px": { width: 320, height: 568, text: "100%" },
  "200% text": { width: 360, height: 640, text: "200%" },
  landscape: { width: 640, height: 360, text: "100%" },
};

/** Runs in the page. Lists what scrolls sideways, is cut off or squeezed out, or is too small to tap. */
export function layoutFaults() {
  const faults = new Set();
  const root = document.querySelector("dialog[open]") ?? document.documentElement;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (!element.checkVisibility() || element.closest(".hidden, .unlabelled > label, svg, option")) continue;
    const report = (fault) => faults.add(`${element.localName}.${element.className} ${fault}`);
    const box = element.getBoundingClientRect();
    const { overflowX, overflowY, display, fontSize, textOverflow, webkitLineClamp } = getComputedStyle(element);
    const em = Number.parseFloat(fontSize);
    const isControl = element.matches("a, button, input, select, textarea, label.button");
    // A field scrolls its own text, and an ellipsis says that there is more.
    const mayShorten =
      element.matches("input, select, textarea") || textOverflow === "ellipsis" || webkitLineClamp !== "none";
    const clips = overflowX !== "visible" || element === document.documentElement;
    const tooWide = !mayShorten && display !== "inline" && element.scrollWidth > element.clientWidth + 1;
    const tooTall = !mayShorten && element.scrollHeight > element.clientHeight + 1;

    if (tooWide && clips) report("scrolls sideways");
    if (tooWide && isControl) report("spills its text");
    if (tooTall && /hidden|clip/.test(overflowY)) report("is cut off below");
    if (tooTall && /auto|scroll/.test(overflowY) && element.clientHeight < 44) report("is squeezed below one row");
    if (tooTall && element.matches("html")) report("scrolls as a whole");
    if (element.textContent && box.width < 1.5 * em && box.height > 4 * em) report("has one letter a line");
    if (isControl && (box.left < -1 || box.right > innerWidth + 1)) report("is off the side");
    if (isControl && Math.min(box.width, box.height) < 43.5)
      report(`is ${Math.round(box.width)}×${Math.round(box.height)} px`);
  }
  return [...faults];
}
