// The Share and Embed dialog. Its markup is in index.html.
import { type Fields, type TabName, fragment } from "../ui/link.js";
import type { Tab } from "../ui/tab.js";
import { textCard } from "./card.js";
import { shortened } from "./history.js";
import { find } from "./page.js";
import { elementSnippet, iframeSnippet } from "./snippets.js";

/** For hosts that strip the script which fits the frame to its contents. */
const FRAME_HEIGHTS: Fields = { chart: "520", results: "720" };

const dialog = find<HTMLDialogElement>("dialog");
const form = find<HTMLFormElement>("dialog form");
const picture = find<HTMLImageElement>("#picture");
const save = find<HTMLAnchorElement>("#save");
const say = (text: string): string => (find("#outcome").textContent = text);
let timer: number | undefined;

export function openShareDialog(name: TabName, tab: Tab): void {
  let shown: string | undefined;
  // The answer may still be on its way, so the dialog follows the tab while it is open.
  const follower = {
    hostUpdated(): void {
      if (tab.summary === shown) return;
      shown = tab.summary;
      fillBoxes(name, tab);
      showPicture(tab).catch((error: Error) => say(`No image: ${error.message}`));
    },
  };
  form.onchange = () => fillBoxes(name, tab);
  dialog.onclose = () => tab.removeController(follower);
  say("");
  tab.addController(follower);
  follower.hostUpdated();
  dialog.showModal();
}

function fillBoxes(name: TabName, { fields, summary }: Tab): void {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  const options = Object.fromEntries(chosen) as Fields;
  const height = FRAME_HEIGHTS[options.show ?? ""] ?? "900";
  const embedding = { name, fields, options, summary, height };
  const state = fragment(name, fields);
  const fits = state === shortened(state);
  const texts: Fields = {
    link: fits ? new URL(state, location.href).href : "",
    element: fits ? elementSnippet(embedding) : "",
    iframe: fits ? iframeSnippet(embedding) : "",
    alt: summary,
  };
  for (const box of form.querySelectorAll("textarea")) box.value = texts[box.id] ?? "";
  if (!fits) say("This input is too long for a link. The image still works.");
}

async function showPicture(tab: Tab): Promise<void> {
  URL.revokeObjectURL(picture.src);
  picture.removeAttribute("src");
  save.removeAttribute("href");
  const summary = (picture.alt = tab.summary);
  const image = (await tab.chart?.picture()) ?? textCard(summary);
  if (summary !== picture.alt) return;
  picture.src = save.href = URL.createObjectURL(image);
}

async function copy(box: HTMLTextAreaElement): Promise<void> {
  clearTimeout(timer);
  try {
    await navigator.clipboard.writeText(box.value);
    say("Copied.");
    timer = window.setTimeout(say, 1500, "");
  } catch {
    box.select();
    say("This browser keeps its clipboard closed. The text is selected for you to copy.");
  }
}

for (const button of form.querySelectorAll<HTMLButtonElement>("button[value]")) {
  button.onclick = () => copy(find(`#${button.value}`));
}
