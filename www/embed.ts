// dist/embed.js: the site's two scripts as one, for other people's pages.
import "./elements.js";
import "./engine.js";
