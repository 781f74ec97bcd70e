import { useRef, useState } from 'react';
import { recheckAccess } from '../api';

export interface Scans {
  add: (code: string) => void;
  isBusy: boolean;
  /** The codes that failed and have not been scanned with success since. */
  failures: { code: string; error: unknown }[];
}

/** A scanner does not wait for an answer, so its codes wait their turn, where `useAction` would drop them. */
export function useScans(handle: (code: string) => Promise<void>): Scans {
  const last = useRef(Promise.resolve());
  const [waiting, setWaiting] = useState(0);
  const [failures, setFailures] = useState<Scans['failures']>([]);
  const take = async (code: string): Promise<void> => {
    setFailures((earlier) => earlier.filter((failure) => failure.code !== code));
    try {
      await handle(code);
    } catch (error) {
      recheckAccess(error);
      setFailures((earlier) => [...earlier, { code, error }]);
    }
    setWaiting((count) => count - 1);
  };
  const add = (code: string): void => {
    setWaiting((count) => count + 1);
    last.current = last.current.then(() => take(code));
  };
  return { add, isBusy: waiting > 0, failures };
}
