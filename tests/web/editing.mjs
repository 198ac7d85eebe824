// What a student does in the editor, with real keys, and what the page then shows and keeps.
import { settled } from "./browser.mjs";

/** For a context, so that `paste` can fill the clipboard. */
export const WITH_CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function paste(page, text) {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.keyboard.press("Control+v");
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function selectAll(page) {
  await page.press(".cm-content", "Control+a");
}

/** As a Korean keyboard does: each syllable takes several shapes before it is final. */
export async function composeHangul(page) {
  const keyboard = await page.context().newCDPSession(page);
  for (const shapes of ["ㅎ하한", "ㄱ그글"]) {
    for (const text of shapes)
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: shapes.at(-1) });
  }
  await keyboard.detach();
  await page.waitForTimeout(60); // CodeMirror takes a key within 50 ms for a part of the syllable
  return "한글";
}

export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function openFile(page, name, text) {
  await page.setInputFiles("#solution-file", fileOf(name, text));
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** From the lines that are drawn, and not from the editor's state. It must be short enough. */
export const textOnScreen = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".cm-line")]
      .map((line) => (line.querySelector(".cm-placeholder") ? "" : line.textContent))
      .join("\n"),
  );

/** The text before the selection, and the text after it. */
export const aroundSelection = (page) =>
  page.evaluate(() => {
    const content = document.querySelector(".cm-content");
    if (content.querySelector(".cm-placeholder")) return ["", ""];
    const selected = getSelection().getRangeAt(0);
    const [before, after] = [new Range(), new Range()];
    for (const range of [before, after]) range.selectNodeContents(content);
    before.setEnd(selected.startContainer, selected.startOffset);
    after.setStart(selected.endContainer, selected.endOffset);
    return [String(before), String(after)]; // without their line breaks
  });

/** What this tab, a new tab and Earlier code would open with. */
export const kept = (page) =>
  page.evaluate(() => ({
    inTab: JSON.parse(sessionStorage.getItem("cardgame.draft"))?.source,
    inBrowser: localStorage.getItem("cardgame.source") ?? "",
    earlier: Object.entries(localStorage)
      .filter(([key]) => key.startsWith("cardgame.earlier-"))
      .map(([, value]) => JSON.parse(value))
      .sort((one, other) => other.time - one.time),
  }));
