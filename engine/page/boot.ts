/**
 * The page's one plain script, which unpacks and runs main.ts. It inflates by itself, so that a browser with no
 * DecompressionStream still gets to say what it lacks.
 */
import { gunzipSync } from "fflate";
import { packed } from "./payload";

const script = document.createElement("script");
// It takes itself out first, or an export would copy it.
script.textContent = `document.currentScript.remove();${new TextDecoder().decode(gunzipSync(packed("program")))}`;
document.body.append(script);
