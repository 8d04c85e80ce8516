/** From version 2, an order that a ruling makes partly illegal keeps the rest. In version 1 it lapses whole. */
export const RULES_VERSION = 2;
