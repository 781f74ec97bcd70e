import { useState } from 'react';

/** The value, or while there is none, the last one that there was. */
export function useLastKnown<T extends object>(value: T | null | undefined): T | undefined {
  const [last, setLast] = useState(value ?? undefined);
  if (value && value !== last) setLast(value);
  return value ?? last;
}
