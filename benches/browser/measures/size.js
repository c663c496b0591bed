import { DIST } from "../../../scripts/site/paths.js";
import { firstRollSize } from "../../../scripts/site/size.js";

export async function measure() {
  const { total } = await firstRollSize(DIST);
  return [["Everything needed for the first roll, gzipped", `${total.toFixed(1)} KB`]];
}
