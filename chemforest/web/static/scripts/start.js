// Where a page that came from a server begins.

import { handleForms } from "./forms.js";
import { wake } from "./page.js";

handleForms();
wake();
// An address that a form led to has no document of its own to go back to.
window.addEventListener("popstate", () => location.reload());
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
