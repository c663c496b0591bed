/**
 * Shows an alert with buttons above the app, which may not be running.
 *
 * @param {string} message
 * @param {Record<string, () => void>} actions What each button does, by its label.
 */
export function showNotice(message, actions) {
  const text = document.createElement("p");
  text.textContent = message;

  const notice = document.createElement("div");
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  notice.append(text);
  for (const [label, action] of Object.entries(actions)) {
    const button = document.createElement("button");
    button.type = "button";
    button.className = "button";
    button.textContent = label;
    button.addEventListener("click", action);
    notice.append(button);
  }
  noticeStack().append(notice);
  return notice;
}

function noticeStack() {
  let stack = document.getElementById("boot-notices");
  if (!stack) {
    stack = document.createElement("div");
    stack.id = "boot-notices";
    document.body.prepend(stack);
  }
  return stack;
}
