import { useEffect, useState } from 'react';

const pauseMs = 300;

/** The value as it was when it last stood still for a moment, as at a pause in typing. */
export function useDebouncedValue<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pauseMs);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
