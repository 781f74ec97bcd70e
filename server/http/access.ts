import type { Request, RequestHandler } from 'express';
import type { Operation } from '#shared/contracts/operation';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import { accessLevelOf, admitsKeys } from './access-levels';
import { bearerTokenOf, credentialOf, requireOurOrigin } from './cookies';
import type { Gate } from './route';

interface Identity {
  userId: string | null;
  /** The one registry that the caller's read-only key opens. */
  keyRegistryId: string | null;
}

async function identify(gate: Gate, request: Request): Promise<Identity> {
  const token = bearerTokenOf(request);
  if (!token) return { userId: request.session?.userId ?? null, keyRegistryId: null };
  const keyRegistryId = await gate.registryOfKey(token);
  const userId = keyRegistryId ? null : await gate.userOfToken(token);
  if (!userId && !keyRegistryId) throw new ProblemError('sign_in_required');
  return { userId, keyRegistryId };
}

export function enforceAccess(platform: Platform, gate: Gate, operation: Operation): RequestHandler {
  const { method, path } = operation;
  const route = `${method} ${path}`;
  const { needsAccount, registryRole, staffRole } = accessLevelOf(operation);
  return async (request, response, next) => {
    response.locals.route = route;
    requireOurOrigin(platform, request);
    const { userId, keyRegistryId } = await identify(gate, request);
    if (keyRegistryId && !admitsKeys(operation)) throw new ProblemError('key_read_only');
    if (needsAccount && !userId && !keyRegistryId) throw new ProblemError('sign_in_required');
    if (staffRole) await gate.requireStaff(userId, staffRole, credentialOf(request));
    Object.assign(response.locals, { userId, keyRegistryId, needsAccount });
    if (registryRole) {
      const { id, version } = await gate.requireAccess(
        String(request.params.id),
        userId,
        registryRole,
        keyRegistryId,
      );
      Object.assign(response.locals, { registryId: id, registryVersion: version });
    }
    next();
  };
}
