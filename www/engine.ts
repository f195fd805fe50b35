// dist/engine.js: hands the module to elements.js, which can lay the page out while this downloads.
import { packed } from "./generated/module.js";
import { ENGINE_EVENT } from "./worker/messages.js";

dispatchEvent(new CustomEvent(ENGINE_EVENT, { detail: packed }));
