// What a tap on a handover takes along besides its link, which is complete for anyone else.

/** @typedef {Record<string, string>} Values */

/** @type {{address: string, rulings: Values} | null} */
let underWay = null;

/**
 * @param {string} address
 * @param {Values} rulings Those in force that are not the table's.
 */
export function handOver(address, rulings) {
  underWay = { address, rulings };
}

/** The handover that led to this page, if one did. It is received only once. */
export function receiveHandover() {
  const handover = underWay?.address === location.href ? underWay : null;
  underWay = null;
  return handover;
}
