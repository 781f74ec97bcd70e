import { z } from 'zod';
import { limits } from '../limits';
import { line, listOf } from './fields';
import { operation } from './operation';

const key = z
  .object({
    id: z.string(),
    name: z.string(),
    createdAt: z.iso.datetime(),
    partner: z
      .object({ id: z.string(), isSwitchedOff: z.boolean() })
      .nullable()
      .describe('Who got it by connecting. Null for a key that an owner made.'),
  })
  .meta({ id: 'RegistryKey' });
export type RegistryKey = z.output<typeof key>;

export const keyOperations = {
  listKeys: operation('GET /registries/{id}/keys', {
    summary: "A registry's read-only keys and connections, without their secrets",
    access: 'owner',
    response: listOf(key),
  }),
  createKey: operation('POST /registries/{id}/keys', {
    summary: 'Make a key that reads this registry and who gave what',
    description:
      'The secret is shown only here. It works until it is revoked, or until its maker is no longer an owner.',
    access: 'owner',
    body: z.object({ name: line(limits.keyName).describe('Who it is for.') }),
    status: 201,
    response: key.extend({ key: z.string().describe('Send it as a bearer token.') }),
    errors: ['key_limit'],
    answersWithSecret: true,
    example: {
      request: { name: 'Wedding site' },
      response: {
        id: 'n5h2a8z0q7vt3m1yd6kxs4',
        name: 'Wedding site',
        createdAt: '2035-01-01T10:00:00.000Z',
        partner: null,
        key: 'doro_read_a-secret',
      },
    },
  }),
  revokeKey: operation('DELETE /registries/{id}/keys/{keyId}', {
    summary: 'Revoke a key, or end a connection',
    access: 'owner',
    errors: ['key_not_found'],
  }),
};
