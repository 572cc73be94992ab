/** guide.js: what the guide to embedding adds to the essay's script. */

import { offerHostFiles } from "../shared/host-files";
import { linkTo } from "../shared/links";

offerHostFiles(document.body);

// The listings can be pasted as they stand.
for (const code of document.querySelectorAll("pre code")) {
  code.textContent = code.textContent.replaceAll("https://example.org/jump/", () => linkTo("./"));
}
