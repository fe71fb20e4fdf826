/** This page is only words. */
export function start() {}
