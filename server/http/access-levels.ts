import type { Access, Operation } from '#shared/contracts/operation';
import type { ProblemCode } from '#shared/error-codes';
import type { StaffRole } from '#shared/vocabulary';

interface AccessLevel {
  /** Whether a caller without an account is refused with 401. */
  needsAccount: boolean;
  /** Whether it needs a partner's secret or a registry's key. */
  needsPartner?: true;
  /** The caller's part in the registry that `{id}` names, if the operation is about one. */
  registryRole: 'viewer' | 'owner' | null;
  /** Whether a registry's read-only key reaches every GET of this level. */
  keysMayRead: boolean;
  /** The least role that the caller must have at the shop. */
  staffRole?: StaffRole;
  /** What the check can answer with, for the OpenAPI document. */
  problems: ProblemCode[];
}

const levels: Record<Access, AccessLevel> = {
  public: { needsAccount: false, registryRole: null, keysMayRead: true, problems: [] },
  user: { needsAccount: true, registryRole: null, keysMayRead: false, problems: [] },
  viewer: {
    needsAccount: false,
    registryRole: 'viewer',
    keysMayRead: true,
    problems: ['registry_not_found', 'registry_private', 'registry_suspended'],
  },
  owner: {
    needsAccount: true,
    registryRole: 'owner',
    keysMayRead: false,
    problems: ['registry_not_found', 'registry_suspended'],
  },
  partner: {
    needsAccount: false,
    needsPartner: true,
    registryRole: null,
    keysMayRead: true,
    problems: ['partner_only'],
  },
  staff: {
    needsAccount: true,
    registryRole: null,
    keysMayRead: false,
    staffRole: 'desk',
    problems: ['staff_only', 'second_factor_required'],
  },
  manager: {
    needsAccount: true,
    registryRole: null,
    keysMayRead: false,
    staffRole: 'manager',
    problems: ['staff_only', 'manager_only', 'second_factor_required'],
  },
};

/** An operation of any other level cannot be mounted, so it admits nobody. */
export function accessLevelOf({ access, method, path }: Operation): AccessLevel {
  if (!Object.hasOwn(levels, access))
    throw new Error(`${method} ${path} has the unknown access level "${access}"`);
  return levels[access];
}

export function admitsKeys(operation: Operation): boolean {
  return operation.openToKeys ?? (operation.method === 'GET' && accessLevelOf(operation).keysMayRead);
}
