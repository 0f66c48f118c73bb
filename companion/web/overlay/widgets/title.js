// A banner for a new session, act, sequence or scene, a fight's start or end, and a death or a return from it.
/** @import { Frame, Scene, State, Widget } from "../types.js" */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/i18n.js";
import { fit, passing } from "./parts.js";

/** Its kind, its small line and its large one. @param {Frame} frame @param {State} state @param {Scene["say"]} say */
function bannerOf({ entry, cues }, { story, characters }, say) {
  const fate = cues.find(({ kind }) => kind === "death" || kind === "revival");
  if (fate) return [fate.kind, t(`overlay.${fate.kind}`), characters[fate.character ?? ""]?.name];
  if (entry?.kind === "session") {
    const session = t("overlay.session", { number: story.session });
    return ["session", session, story.running ? story.title : t("overlay.the_end")];
  }
  if (entry?.fight === "start" || entry?.fight === "end") return ["fight", say(entry.title)];
  const mark = entry?.kind === "story" && entry.level && story[entry.level];
  return mark ? [entry.level, t(`overlay.${entry.level}`, { number: mark.number }), mark.title] : null;
}

/** @param {Scene} scene @returns {Widget} */
export default function titleWidget(scene) {
  const node = el("div.titles");
  const timing = passing(node);
  let [shown, about] = ["", ""];
  return {
    node,
    passing: true,
    draw(frame) {
      // The name of whoever has died may be struck while the banner is up.
      if (about && !node.textContent?.endsWith(scene.say({ character: about }))) timing.clear();
      const banner = frame && scene.state && bannerOf(frame, scene.state, scene.say);
      if (!banner) return;
      const [kind, small, large] = banner;
      const lines = [large && el("p.title-kicker", small), el("p.title-text", large || small)];
      node.replaceChildren(el("div.title.panel", { "data-kind": kind }, lines));
      shown = frame.entry?.id ?? "";
      about = frame.cues.find((cue) => cue.kind === kind)?.character ?? "";
      fit(node);
      timing.expire(scene.layout.title_ms);
      if (!frame.cues.some((cue) => cue.character)) scene.sound("title");
    },
    clear: (entries) => (!entries || entries.includes(shown)) && timing.clear(),
  };
}
