// It runs before the first paint, so that no page flashes white at night.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => document.documentElement.classList.toggle("nightMode", dark.matches);
  dark.addEventListener("change", follow);
  follow();
}
