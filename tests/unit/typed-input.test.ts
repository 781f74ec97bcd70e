import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, dateInAthens, isCalendarDate, startInAthens } from '#shared/calendar';
import { centsToDecimal, decimalToCents, formatCents, splitInProportion } from '#shared/money';
import { displayPostcode, normalisePostcode } from '#shared/rules/address';
import { normalisePhone } from '#shared/rules/phone';
import { parseRecipients } from '#shared/rules/recipients';
import { checkPersonName, tidyCode, tidyEmail, tidyLine } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { slugOf } from '#server/features/registries/slugs/slug';
import cases from '../cases/typed-input.json';

const seeded = { seed: 2027 };
const anyCents = fc.integer({ min: 0, max: 100_000_000 });

test.each(cases.names)('name $value: $why', ({ value, error }) => {
  expect(checkPersonName(tidyLine(value))?.code).toBe(error);
});

test.each(cases.money)('amount $typed: $why', ({ typed, cents }) => {
  expect(parseTypedAmount(typed).cents).toBe(cents);
});

test.each(cases.phones)('phone $typed: $why', ({ typed, country, e164 }) => {
  expect(normalisePhone(typed, country)).toBe(e164);
});

test.each(cases.postcodes)('postcode $typed: $why', ({ typed, country, normalized, display }) => {
  const postcode = normalisePostcode(typed, country);
  expect(postcode).toBe(normalized);
  expect(postcode && displayPostcode(postcode, country)).toBe(display);
});

test.each(cases.slugs)('slug of $title: $why', ({ title, slug }) => {
  expect(slugOf(title)).toBe(slug);
});

test.each(cases.emails)('recipients $pasted: $why', ({ pasted, addresses, rejected }) => {
  expect(parseRecipients(pasted)).toEqual({ addresses, rejected });
});

describe('money', () => {
  test('an amount that we print reads back the same, in both languages and as a decimal', () => {
    fc.assert(
      fc.property(anyCents, (cents) => {
        expect(parseTypedAmount(formatCents(cents, 'en')).cents).toBe(cents);
        expect(parseTypedAmount(formatCents(cents, 'el')).cents).toBe(cents);
        expect(decimalToCents(`${centsToDecimal(cents)}00`)).toBe(cents);
      }),
      seeded,
    );
  });

  test('a negative amount has one sign, in front', () => {
    expect([-1250, -50, -4000].map(centsToDecimal)).toEqual(['-12.50', '-0.50', '-40.00']);
  });

  test('1.000 is asked about, with a thousand as the suggestion', () => {
    expect(parseTypedAmount('1.000')).toEqual({ cents: null, reason: 'ambiguous', suggestedCents: 100_000 });
  });

  test("the store's fractions of a cent round half up", () => {
    expect(['1.0050', '1.0049', '19.99', '-1', '1e3'].map(decimalToCents)).toEqual([
      101,
      100,
      1999,
      null,
      null,
    ]);
  });

  test('a split adds up, and no share is a cent or more from exact', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 10_000_000 }), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(anyCents, weights, (total, parts) => {
        const shares = splitInProportion(total, parts);
        const whole = parts.reduce((a, b) => a + b);
        expect(shares.reduce((a, b) => a + b)).toBe(total);
        shares.forEach((share, index) =>
          expect(Math.abs(share - (total * parts[index]) / whole)).toBeLessThan(1),
        );
      }),
      seeded,
    );
  });
});

describe('calendar', () => {
  test('every day of a year starts at midnight in Athens, across both changes of the clock', () => {
    for (let date = '2027-01-01'; date < '2028'; date = addDays(date, 1)) {
      const start = startInAthens(date);
      expect([dateInAthens(new Date(start.getTime() - 1)), dateInAthens(start)]).toEqual([
        addDays(date, -1),
        date,
      ]);
    }
  });

  test('only real dates pass', () => {
    expect(['2028-02-29', '2027-02-29', '2027-13-01', '1/6/2027'].map(isCalendarDate)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

test.each(['\uFE0F', '\u200C', '\u200D', '\u034F', '\u061C', '\u180E', '\u2063', '\u3164', '\u{E0001}'])(
  'the default-ignorable character %# is dropped wherever it is pasted',
  (unseen) => {
    const strewn = (text) => ['', ...text, ''].join(unseen);
    expect(normalisePhone(strewn('+30 694‑100 0001'), 'GR')).toBe('+306941000001');
    expect(tidyEmail(strewn('Anna@example.com'))).toBe('anna@example.com');
    expect(parseRecipients(strewn('a@example.com, b@example.com')).addresses).toEqual([
      'a@example.com',
      'b@example.com',
    ]);
    expect(tidyCode(strewn('123 456'))).toBe('123456');
    expect(normalisePostcode(strewn('546 24'), 'GR')).toBe('54624');
    expect(parseTypedAmount(strewn('12,50'))).toEqual({ cents: 1250 });
    expect(tidyLine(strewn('Ελένη Riga'))).toBe('Ελένη Riga');
  },
);

test.each(['❤️', '👨‍👩‍👧', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'می\u200Cخواهم'])('%s keeps what shapes it', (text) => {
  expect(tidyLine(`a ${text}`)).toBe(`a ${text}`);
});
