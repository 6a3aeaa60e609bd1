import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { language, t } from "../core/language.js";
import { recall, remember } from "../core/storage.js";
import { iconButton, radios } from "../core/widgets.js";
import { tipsSwitch } from "../learn/guidance.js";

const LANGUAGES = [
  { id: "en", name: "English" },
  { id: "pt", name: "Português" },
];
const THEMES = [
  { id: "device", name: t("As this device") },
  { id: "light", name: t("Light") },
  { id: "dark", name: t("Dark") },
];

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "device");
}

const body = () => [
  radios(t("Language"), LANGUAGES, language, (id) => {
    remember("language", id);
    location.reload();
  }),
  radios(t("Theme"), THEMES, recall("theme", "device"), (id) => {
    remember("theme", id);
    applyTheme();
  }),
  tipsSwitch(),
  !edition.token && h("p", h("a", { href: "docs" }, t("The API's documentation"))),
  h("small", t("Coastlines made with Natural Earth.")),
];

export const preferencesButton = () =>
  iconButton("globe", t("Language and theme"), () =>
    openDialog({ title: t("Language and theme"), body }),
  );
