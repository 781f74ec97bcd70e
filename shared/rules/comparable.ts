/** Text as people retype it: without case, accents, spaces or punctuation. */
export function comparable(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[^\p{L}\p{N}]/gu, '');
}
