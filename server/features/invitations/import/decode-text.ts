function utf16Of(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, 2000);
  const mark = start.toString('hex', 0, 2);
  // Without a mark it shows in the high bytes, which are 0 for Latin letters and 3 for Greek ones.
  const isHighByte = (parity: number): boolean =>
    start.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 3)).length >
    start.length / 4;
  if (mark === 'fffe' || isHighByte(1)) return 'utf-16le';
  return mark === 'feff' || isHighByte(0) ? 'utf-16be' : undefined;
}

/** Greek words are runs of high bytes; a Western accent stands alone among ASCII letters. */
function looksWestern(bytes: Buffer): boolean {
  const text = bytes.toString('latin1');
  return !/[\xB6-\xFE]{3}/.test(text) && /[a-z][\xC0-\xFF]|[\xC0-\xFF][a-z]/i.test(text);
}

/** Text as Excel and Notepad save it: UTF-8, UTF-16, or the Greek or Western code page. */
export function decodeText(bytes: Buffer): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const lenient = new TextDecoder().decode(bytes);
    const isDamagedUtf8 =
      (lenient.match(/\p{Script=Greek}/gu)?.length ?? 0) > (lenient.match(/\uFFFD/g)?.length ?? 0);
    if (isDamagedUtf8) return lenient;
    if (looksWestern(bytes)) return new TextDecoder('windows-1252').decode(bytes);
    // ISO 8859-7 differs from the Windows code page only in where it keeps Ά.
    return new TextDecoder('windows-1253').decode(bytes).replaceAll('¶', 'Ά');
  }
}
