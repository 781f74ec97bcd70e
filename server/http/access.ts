import type { Request, RequestHandler } from 'express';
import type { Operation } from '#shared/contracts/operation';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import { accessLevelOf, admitsKeys } from './access-levels';
import { bearerTokenOf, credentialOf, requireOurOrigin } from './cookies';
import type { Gate, Key } from './route';

interface Identity {
  userId: string | null;
  key: Key | null;
  partnerId: string | null;
}

/** A partner's secret has a guest's rights. */
async function identify(gate: Gate, request: Request): Promise<Identity> {
  const token = bearerTokenOf(request);
  if (!token) return { userId: request.session?.userId ?? null, key: null, partnerId: null };
  const [key, partnerId] = [await gate.keyOfToken(token), await gate.partnerOfToken(token)];
  const userId = (key ?? partnerId) ? null : await gate.userOfToken(token);
  if (!userId && !key && !partnerId) throw new ProblemError('sign_in_required');
  return { userId, key, partnerId };
}

export function enforceAccess(platform: Platform, gate: Gate, operation: Operation): RequestHandler {
  const { method, path } = operation;
  const route = `${method} ${path}`;
  const { needsAccount, needsPartner, registryRole, staffRole } = accessLevelOf(operation);
  return async (request, response, next) => {
    response.locals.route = route;
    requireOurOrigin(platform, request);
    const { userId, key, partnerId } = await identify(gate, request);
    if (key && !admitsKeys(operation)) throw new ProblemError('key_read_only');
    if (needsAccount && partnerId)
      throw new ProblemError('sign_in_required', {
        detail: "A partner's secret has only a guest's rights. A registry's gifts are read with its key.",
      });
    if (needsAccount && !userId && !key) throw new ProblemError('sign_in_required');
    if (needsPartner && !key && !partnerId) throw new ProblemError('partner_only');
    if (staffRole) await gate.requireStaff(userId, staffRole, credentialOf(request));
    Object.assign(response.locals, { userId, key, partnerId, needsAccount });
    if (registryRole) {
      const { id, version } = await gate.requireAccess(
        String(request.params.id),
        userId,
        registryRole,
        key?.registryId ?? null,
      );
      Object.assign(response.locals, { registryId: id, registryVersion: version });
    }
    next();
  };
}
