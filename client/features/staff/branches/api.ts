import type { StaffBranch } from '#shared/contracts/branches';
import { useApi } from '#client/lib/api/use-api';

/** Closed ones too. It is undefined until they are known. */
export function useBranches(): StaffBranch[] | undefined {
  return useApi('GET /staff/branches', {}).data?.items;
}

export function useOpenBranches(): StaffBranch[] {
  return useBranches()?.filter(({ isClosed }) => !isClosed) ?? [];
}
