import { useAccount } from '#client/entities/account/session';
import { useOwners } from './owners-api';

/** Whether the reader is the registry's first owner; undefined while that is not known. */
export function useIsFounder(registryId: string): boolean | undefined {
  const accountId = useAccount()?.id;
  return useOwners(registryId).data?.items.some(({ id, role }) => id === accountId && role === 'founder');
}
