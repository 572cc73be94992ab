/** Downloads of the blogs' templates. Each is given this site's address on its way out. */

import { strToU8, zipSync } from "fflate";
import { h, messageOf } from "../../lib/dom";
import { download } from "../../lib/files";
import { linkTo } from "../../lib/links";

const STAND_IN = "https://example.org/jump/";

/** Makes each link to a template under `root` download a copy that points here. */
export function offerHostFiles(root: Element): void {
  root.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="hosts/"]');
    if (!link) return;
    event.preventDefault();
    root.querySelector(".host-problem")?.remove();
    save(link.href).catch((error) => {
      link.after(h("b", { class: "host-problem", role: "alert" }, ` ${messageOf(error)}`));
    });
  });
}

async function save(address: string): Promise<void> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error("The download failed. Check your connection, and try again.");
  // An address keeps these marks as they are, and a template language would act on them.
  const site = linkTo("./").replaceAll("'", "%27").replaceAll("$", "%24");
  const text = (await response.text()).replace(STAND_IN, site);
  if (!address.endsWith(".php.txt")) return download("hold-to-jump.html", new Blob([text]));
  const zip = zipSync({ "hold-to-jump/hold-to-jump.php": strToU8(text) });
  download("hold-to-jump.zip", new Blob([zip]));
}
