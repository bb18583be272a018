// Runs in the page.

/** The visible element with this role and name, or one of its properties. Null if there is none. */
export function find({ role, name, index = 0, property }) {
  const tags = { button: "button", region: "section", status: "output", textbox: "textarea" };
  const nameOf = (element) => {
    const label =
      document.getElementById(element.getAttribute("aria-labelledby")) ?? element.labels?.[0];
    const text = role === "button" ? element.textContent : label?.textContent;
    return (text ?? element.getAttribute("aria-label"))?.trim();
  };
  const selector = [`[role=${role}]`, tags[role] ?? []].flat().join();
  const element = [...document.querySelectorAll(selector)]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .filter((one) => !name || nameOf(one) === name)[index];
  return (property ? element?.[property] : element) ?? null;
}
