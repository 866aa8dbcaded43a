/** Back and Forward can show a page from memory, with data that has been deleted since. It loads again. */

addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.documentElement.hidden = true;
  location.reload();
});
