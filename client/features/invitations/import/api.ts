import type { ImportQuery, ImportReport } from '#shared/contracts/guest-import';
import { request } from '#client/lib/api/request';
import { revalidate } from '#client/lib/api/use-api';

/** The owner's answers, by the id of a question, a sheet, a column or a row. */
export type Answers = Record<string, string>;

export interface Reading {
  file: Blob;
  encoding?: ImportQuery['encoding'];
  answers: Answers;
}

function send(
  id: string,
  { file, encoding, answers }: Reading,
  preview: 'true' | 'false',
): Promise<ImportReport> {
  // The preview shows each correction with its own tick, so they start out accepted.
  const choices = Object.entries({ corrections: 'yes', ...answers })
    .map((pair) => pair.join(':'))
    .join(',');
  return request('POST /registries/{id}/guests/import', {
    params: { id },
    query: { preview, encoding, choices },
    file,
  });
}

export const previewImport = (id: string, reading: Reading): Promise<ImportReport> =>
  send(id, reading, 'true');

export const importGuests = (id: string, reading: Reading): Promise<ImportReport> =>
  send(id, reading, 'false').finally(() => revalidate('GET /registries/{id}/guests'));

/** Rows are known by their place in the file, which another sheet or column can shift. */
export function withAnswer(answers: Answers, id: string, option: string): Answers {
  const kept = Object.entries(answers).filter(([other]) => !id.startsWith('s') || !/^[mr]\d/.test(other));
  return { ...Object.fromEntries(kept), [id]: option };
}
