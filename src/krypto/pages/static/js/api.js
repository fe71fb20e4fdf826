// The one way to ask for an operation. Its types are written from the Python dataclasses.

import { carry } from "./http.js";

/**
 * @type {<Address extends keyof Api.Operations>(address: Address,
 *   request: Api.Operations[Address]["request"]) => Promise<Api.Operations[Address]["reply"]>}
 */
export const ask = carry;
