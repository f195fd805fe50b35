// dist/engine.js: hands the module to elements.js, which can lay the page out while this downloads.
import { packed } from "./generated/module.js";

dispatchEvent(new CustomEvent(ENGINE_EVENT, { detail: packed }));
