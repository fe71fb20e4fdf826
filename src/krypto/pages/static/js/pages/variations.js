import { attempt } from "../dom.js";
import { startDate } from "../variations/date.js";
import { startFours } from "../variations/fours.js";

attempt(() => Promise.all([startDate(), startFours()]));
