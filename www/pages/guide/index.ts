/** What the guide to embedding adds to the essay's script. */

import { offerHostFiles } from "../shared/host-files";

offerHostFiles(document.body);
