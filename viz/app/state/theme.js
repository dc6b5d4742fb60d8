// Light or dark: as the system has it, until the user chooses the other.

import { effect, signal } from "../core/signals.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const ofSystem = () => (systemIsDark.matches ? "dark" : "light");
const chosen = () => localStorage.getItem("theme") ?? ofSystem();

export const theme = signal(chosen());

export function switchTheme() {
  const other = theme() === "dark" ? "light" : "dark";
  if (other === ofSystem()) localStorage.removeItem("theme");
  else localStorage.setItem("theme", other);
  theme.set(other);
}

systemIsDark.addEventListener("change", () => theme.set(chosen()));
effect(() => (document.documentElement.style.colorScheme = theme()));
