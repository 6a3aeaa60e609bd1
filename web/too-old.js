// Tells a browser that lacks what the client needs. Such a browser may not even parse the modules,
// so this is a plain script of its own. It removes #app, and main.js then does not start.

if (
  !(
    window.CSS &&
    CSS.supports("color", "light-dark(white, black)") &&
    CSS.supports("selector(& :has(a))") &&
    "groupBy" in Map &&
    "checkVisibility" in Element.prototype
  )
) {
  const words = document.createElement("main");
  words.className = "page narrow";
  words.appendChild(document.createElement("h1")).textContent = "Playledger";
  const say = (/** @type {string} */ lang, /** @type {string} */ textContent) =>
    words.appendChild(Object.assign(document.createElement("p"), { lang, textContent }));
  say(
    "en",
    "This browser is too old for Playledger. Update it, or open this same link in Safari 17.5, Chrome 123, Firefox 120 or later. On an iPhone or iPad, update the system.",
  );
  say(
    "pt-BR",
    "Este navegador é antigo demais para o Playledger. Atualize-o, ou abra este mesmo link no Safari 17.5, Chrome 123, Firefox 120 ou mais recente. Em um iPhone ou iPad, atualize o sistema.",
  );
  document.body.replaceChild(words, /** @type {Element} */ (document.getElementById("app")));
}
