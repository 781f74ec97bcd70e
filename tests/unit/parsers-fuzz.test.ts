import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeExcel from 'write-excel-file/node';
import { formatCents } from '#shared/money';
import { parseRecipients } from '#shared/rules/recipients';
import { checkEmail } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { readGuestFile } from '#server/features/invitations/import/read-file';
import { slugOf } from '#server/features/registries/slugs/slug';
import { nameMatches } from '#server/features/search/terms';
import { ProblemError } from '#server/platform/problem';

const options = { seed: 11, numRuns: 1500 };

/** Any text, and long runs of the pieces that a parser looks for, where backtracking would show. */
function textWith(pieces, maxLength) {
  const piece = fc.constantFrom(...pieces);
  return fc
    .oneof(
      fc.string({ unit: 'binary', maxLength: 200 }),
      fc.array(piece, { maxLength: 60, size: 'max' }).map((parts) => parts.join('')),
      fc
        .tuple(piece, piece, piece)
        .map(
          ([first, second, last]) =>
            (first + second).repeat((maxLength - last.length) / (first + second).length) + last,
        ),
    )
    .map((text) => text.slice(0, maxLength));
}

test('an amount is whole cents or a refusal, and what is shown reads back the same', () => {
  fc.assert(
    fc.property(textWith(['1', '0', '99', ',', '.', ' ', '€', '-', 'e', 'ευρώ'], 1000), (typed) => {
      const { cents } = parseTypedAmount(typed);
      expect(cents === null || (Number.isSafeInteger(cents) && cents >= 0)).toBe(true);
    }),
    options,
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000_000 }), fc.constantFrom('en', 'el'), (cents, language) => {
      expect(parseTypedAmount(formatCents(cents, language))).toMatchObject({ cents });
    }),
    options,
  );
});

test('recipients are valid, distinct addresses that cannot break a header', () => {
  fc.assert(
    fc.property(
      textWith(
        ['a', '@', 'b@example.com', '.', '<', '>', '"', ';', ',', ' ', '\r\n', '(', 'mailto:'],
        20_000,
      ),
      (pasted) => {
        const { addresses } = parseRecipients(pasted);
        expect(addresses.filter((address) => checkEmail(address) || /[\s<>,;]/.test(address))).toEqual([]);
        expect(new Set(addresses).size).toBe(addresses.length);
      },
    ),
    { ...options, numRuns: 300 },
  );
});

test('a slug is lower-case Latin, and a slug of itself', () => {
  fc.assert(
    fc.property(textWith(['ου', 'ΑΥ', 'γγ', 'Ϊ', '-', ' ', '&', 'é', '9', '/', 'ς'], 60), (title) => {
      const slug = slugOf(title);
      if (slug === null) return void expect(title).not.toMatch(/[a-zα-ω\d]/);
      expect(slug).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
      expect(slugOf(slug)).toBe(slug);
    }),
    options,
  );
});

test('search text becomes a bounded number of terms, however many of its letters have two readings', () => {
  fc.assert(
    fc.property(
      textWith(['x', 'h', 'b', 'u', 'ch', 'th', '8', '3', 'w', 'ά', '/', ' ', '%', "'"], 100),
      (typed) => {
        const terms = nameMatches(typed)
          .flat(2)
          .flatMap((match) => match.terms);
        expect(terms.length).toBeLessThan(1000);
        expect(terms.join('')).not.toMatch(/[%_]/);
      },
    ),
    options,
  );
});

test('a damaged guest file gives rows or a named problem', async () => {
  const texts = ['clean.csv', 'greek-excel.csv', 'unicode-text.txt'].map((name) =>
    readFileSync(`tests/cases/guest-lists/${name}`),
  );
  const workbook = await writeExcel([
    ['Name', 'Email'],
    ['Guest', 'guest@example.com'],
  ]).toBuffer();
  // Unpacked, so that the damage lands in the XML and not only in the archive around it.
  const plainWorkbook = Buffer.from(zipSync(unzipSync(workbook), { level: 0 }));
  const outcomes = new Set();
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(workbook, plainWorkbook, ...texts),
      damage,
      fc.nat(40),
      async (whole, changes, cut) => {
        const bytes = Buffer.from(whole.subarray(0, whole.length - (cut % 3 === 0 ? cut : 0)));
        for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
        const outcome = await readGuestFile(bytes, 'en').catch((error) => error);
        expect(outcome instanceof Error && !(outcome instanceof ProblemError) ? outcome : null).toBeNull();
        outcomes.add(outcome.code ?? 'rows');
      },
    ),
    { ...options, numRuns: 500 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['rows', 'file_unreadable']));
});

test.each(['\u0301\u0316', 'a', ' a', '""', ';', 'a@', '1+', '<', ' - '])(
  'a cell that repeats %j for 250,000 characters is read without a hang',
  async (piece) => {
    const cell = `x${piece.repeat(250_000 / piece.length)}!`;
    for (const above of ['', 'Name,Email\nx,', 'Name,Phone\nx,', 'Name,Party size\nx,']) {
      const start = performance.now();
      await readGuestFile(Buffer.from(above + cell), 'en').catch((error) =>
        expect(error).toBeInstanceOf(ProblemError),
      );
      expect(performance.now() - start, above).toBeLessThan(5000);
    }
  },
);
