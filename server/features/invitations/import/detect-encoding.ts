import { maxGuestFileBytes } from '#shared/limits';
import type { TextEncoding } from '#shared/vocabulary';

/** From the detector's names to ours. Its plain `utf-16` is left out, because that names no byte order. */
const candidates: Record<string, TextEncoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1253: 'windows-1253',
  'iso8859-7': 'iso-8859-7',
  cp1252: 'windows-1252',
};

/** Undefined when the bytes are not text. */
export async function detectEncoding(bytes: Buffer): Promise<TextEncoding | undefined> {
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(candidates),
    compatNames: false,
    maxBytes: maxGuestFileBytes,
  });
  return candidates[encoding ?? ''];
}
