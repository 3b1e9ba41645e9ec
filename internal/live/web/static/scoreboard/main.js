// The scoreboard: one match, or all courts.
import { keepScreenOn, takeThemeFromAddress } from "../lib/screen.js";
import { html, show } from "../lib/ui.js";
import { watchedMatch } from "../parts/watched.js";
import { AllCourts } from "./courts.js";
import { OneMatch } from "./match.js";

takeThemeFromAddress();
keepScreenOn();
show(watchedMatch((watched) => html`<${OneMatch} ...${watched} />`) ?? html`<${AllCourts} />`);
