import { z } from 'zod';
import { OperatorError } from '../problem';

export const text = z.string().trim();
export const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
export const onOff = z.enum(['on', 'off']);

export function requireAll<S>(settings: S, names: (keyof S)[], purpose: string): void {
  const missing = names.filter((name) => settings[name] === undefined);
  if (missing.length > 0)
    throw new OperatorError(`${purpose} also needs these settings: ${missing.join(', ')}.`);
}
