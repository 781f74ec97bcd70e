import type { Registry } from '#shared/contracts/registries';
import { useAccount } from '#client/entities/account/session';

export type Obstacle = 'private' | 'unconfirmed';

/** Why this owner cannot write to guests yet, if they cannot. */
export function useSendingObstacle({ privacy }: Registry): Obstacle | null {
  const account = useAccount();
  if (privacy === 'private') return 'private';
  return account?.emailConfirmed === false ? 'unconfirmed' : null;
}
