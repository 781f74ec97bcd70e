import { z } from 'zod';
import { countryCodes } from '../countries';
import { limits } from '../limits';
import { normalisePostcode, regionIsRequired } from '../rules/address';
import { normalisePhone } from '../rules/phone';
import { clearable, line, reportIssue } from './fields';

export const address = z
  .object({
    address: z.string(),
    city: z.string(),
    region: z.string().nullable(),
    zip: z.string(),
    country: z.string(),
    phone: z.string().describe('E.164.'),
  })
  .meta({ id: 'Address' });
export type Address = z.output<typeof address>;

const country = z
  .string()
  .trim()
  .toUpperCase()
  .superRefine((code, context) => {
    if (!countryCodes.includes(code)) reportIssue(context, { code: code ? 'invalid' : 'required' });
  })
  .describe('An ISO 3166-1 code, such as `GR`.');

export const typedAddress = z
  .object({
    address: line(limits.address),
    city: line(limits.city),
    region: clearable(line(limits.region)),
    zip: line(limits.zip),
    country,
    phone: line(limits.phone),
  })
  .superRefine((typed, context) => {
    if (!countryCodes.includes(typed.country)) return;
    if (regionIsRequired(typed.country) && !typed.region)
      reportIssue(context, { code: 'required' }, ['region']);
    if (!normalisePostcode(typed.zip, typed.country))
      reportIssue(context, { code: 'invalid_postcode' }, ['zip']);
    if (!normalisePhone(typed.phone, typed.country))
      reportIssue(context, { code: 'invalid_phone' }, ['phone']);
  })
  .transform((typed): Address => ({
    ...typed,
    region: typed.region ?? null,
    zip: normalisePostcode(typed.zip, typed.country) ?? typed.zip,
    phone: normalisePhone(typed.phone, typed.country) ?? typed.phone,
  }));
