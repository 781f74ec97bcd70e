export const shipped = 2;
export const cancelled = 5;
export const completed = 10;
export const awaitingFulfilment = 11;

/** Paid, and still work for the warehouse. A partly refunded order is left out, since its status is a record of money. */
export const inWarehouse = [3, 8, 9, awaitingFulfilment];
