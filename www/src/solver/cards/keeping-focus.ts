/** Runs `draw`, and keeps the keyboard inside `container` if the control that it was on goes away. */
export function keepingFocus(container: HTMLElement, draw: () => void): void {
  const before = document.activeElement;
  const wasInside = container.contains(before);
  draw();
  if (!wasInside || (document.activeElement === before && before?.checkVisibility())) return;
  const controls = [...container.querySelectorAll<HTMLElement>("button")].filter((it) =>
    it.checkVisibility(),
  );
  const heir = controls.find((it) => it.textContent === before?.textContent);
  const leading = controls.find((it) => it.matches(".lens-primary"));
  (heir ?? leading ?? controls.find((it) => it.matches(".row > *")) ?? controls[0])?.focus({
    preventScroll: true,
  });
}
