/** essay.js: what the essay's pages do beyond their widgets. */

import "./forward";
import "./figures";
import "./print";
import "./whereabouts";
import { offerMenu } from "../shared/menu";

offerMenu();
