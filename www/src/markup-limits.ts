// What a sheet's markup can hold.

export const PAINTS = 6;
export const LONGEST_LABEL = 6;
