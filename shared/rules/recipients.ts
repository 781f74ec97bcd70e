import { checkEmail, composed, tidyEmail } from './text';

export interface Recipients {
  /** Lower-cased, each once. */
  addresses: string[];
  /** The pieces with an @ that are no address, as they were pasted. */
  rejected: string[];
}

const quotedName = /"[^"\r\n]{0,200}"(?=\s*<)/g;
// NFC turns the Greek question mark into the semicolon that it looks like.
const separators = /[\s;,<>()[\]«»]+/;
const wrapping = /^(?:mailto:|['"‘“])+|['"’”.!?:]{1,5}$/gi;

/** Reads a box that people paste into: from Excel, from Outlook, or from a sentence. Words without an @ are not errors. */
export function parseRecipients(pasted: string): Recipients {
  const pieces = composed(pasted)
    .replace(/\p{Cf}/gu, '')
    .replace(quotedName, ' ')
    .split(separators)
    .filter((piece) => piece.includes('@'))
    .map((piece) => piece.replace(wrapping, ''));
  const isAddress = (piece: string): boolean => checkEmail(tidyEmail(piece)) === null;
  return {
    addresses: [...new Set(pieces.filter(isAddress).map(tidyEmail))],
    rejected: [...new Set(pieces.filter((piece) => !isAddress(piece)))],
  };
}
