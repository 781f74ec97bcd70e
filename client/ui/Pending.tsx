import type { ReactNode } from 'react';
import { ErrorState, Skeleton } from './States';

interface PendingProps {
  read: { data?: unknown; error?: unknown; mutate: () => unknown };
  height: string;
  count?: number;
}

/** Stands in for a read until it has an answer. */
export function Pending({ read, ...shape }: PendingProps): ReactNode {
  if (read.data) return null;
  return read.error ? (
    <ErrorState error={read.error} onRetry={() => read.mutate()} />
  ) : (
    <Skeleton {...shape} />
  );
}
