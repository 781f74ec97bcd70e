/** By a file's first 12 bytes, because Windows gives these files no media type. */
export const isHeic = (start: Uint8Array): boolean =>
  /^ftyp(hei[cx]|hev[cx]|mif1|msf1)/.test(String.fromCharCode(...start.subarray(4, 12)));
