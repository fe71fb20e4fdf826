import { startSite } from "./navigation.js";

startSite();
