// The frame around the two views: the language, the game, and which view shows.
import { showChecker } from "./check/checker.js";
import { ask, button, byId, element, kept, say, settings } from "./common.js";
import { go, place, startFollowing } from "./place.js";
import { showSolver } from "./solver.js";

async function translate() {
  Object.assign(settings, await ask("games"));
  document.documentElement.lang = settings.language;
  document.title = `cardgame: ${say("page.tagline")}`;
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = say(node.getAttribute("data-say") ?? "", settings.games[0].largest);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.getAttribute("data-label") ?? ""));
  }
  byId("language").textContent = settings.language === "ko" ? "English" : "한국어";
  byId("games").replaceChildren(
    ...settings.games.map((game) =>
      button(element("span", "", game.title, element("small", "", game.source)), () => game !== place.game && go({ word: game.name })),
    ),
  );
}

function draw() {
  for (const [index, tab] of [...byId("games").children].entries()) {
    tab.setAttribute("aria-pressed", String(settings.games[index] === place.game));
  }
  for (const view of ["check", "solve"]) {
    byId(`view-${view}`).setAttribute("aria-pressed", String(view === place.view));
    byId(view).hidden = view !== place.view;
  }
  if (place.view === "check") {
    showChecker();
    document.body.setAttribute("aria-busy", "false");
  } else {
    showSolver();
  }
}

byId("view-check").onclick = byId("to-report").onclick = () => go({ view: "check" });
byId("view-solve").onclick = () => go({ view: "solve" });
byId("language").onclick = async () => {
  settings.language = settings.language === "ko" ? "en" : "ko";
  kept.set("language", settings.language);
  document.body.setAttribute("aria-busy", "true");
  await translate();
  draw();
};
translate().then(
  () => {
    byId("starting").remove();
    byId("app").hidden = false;
    return startFollowing(draw);
  },
  (/** @type {Error} */ fault) => byId("starting").append(" ", fault.message),
);
