import { checkEmail, composed, tidyEmail, visibleOnly } from './text';

export interface Recipients {
  /** Lower-cased, each once. */
  addresses: string[];
  /** The pieces that were meant as an address and are none, as they were pasted. */
  rejected: string[];
}

const quotedName = /"[^"\r\n]{0,200}"(?=\s*<)/g;
// NFC turns the Greek question mark into the semicolon that it looks like.
const separators = /[\t\r\n;,>()[\]«»]/;
const wrapping = /^(?:mailto:|['"‘“])+|['"’”.!?:]{1,5}$/gi;
const lostItsAtSign = /^[!-~]{2,}\.(?:[a-z]{2,}|COM|GR)$/;
const linkingWord = /^(?:to|at|and|or|is|cc|e-?mail|kai|[-+]+)$/i;

/** Whether the last of `before` may be the start of `address`, cut off by a space: `maria riga@example.com`. */
function isCutOff(before: string[], address: string): boolean {
  const last = before.at(-1) ?? '';
  if (!/^[\w.+'-]+$/.test(last) || linkingWord.test(last)) return false;
  const mailbox = address.toLowerCase().split('@')[0] ?? '';
  // In `Maria Riga maria@example.com` the words are a name.
  return !before.some((word) => word.length > 2 && mailbox.includes(word.toLowerCase()));
}

function piecesOf(phrase: string): string[] {
  const namesAnAddress = phrase.endsWith('<');
  const pieces: string[] = [];
  let before: string[] = [];
  for (const typed of phrase.split(/[\s<]+/)) {
    const word = typed.replace(wrapping, '');
    if (word.includes('@')) pieces.push(isCutOff(before, word) ? `${before.at(-1)} ${word}` : word);
    else if (lostItsAtSign.test(word) && !namesAnAddress) pieces.push(word);
    else {
      before = [...before.slice(-3), typed];
      continue;
    }
    before = [];
  }
  return pieces;
}

/** Reads a box that people paste into: from Excel, from Outlook, or from a sentence. Ordinary words are not errors. */
export function parseRecipients(pasted: string): Recipients {
  const pieces = composed(visibleOnly(pasted))
    .replace(quotedName, ' ')
    .replaceAll('<', '<\n')
    .split(separators)
    .flatMap(piecesOf);
  const isAddress = (piece: string): boolean => !piece.includes(' ') && checkEmail(tidyEmail(piece)) === null;
  return {
    addresses: [...new Set(pieces.filter(isAddress).map(tidyEmail))],
    rejected: [...new Set(pieces.filter((piece) => !isAddress(piece)))],
  };
}
