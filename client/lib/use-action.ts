import { useRef, useState } from 'react';

interface Action {
  /** Ignored while an earlier task runs, so a double tap does things once. */
  run: (task: () => Promise<unknown>) => void;
  busy: boolean;
  /** What the last task threw, or null. */
  error: unknown;
}

export function useAction(onError?: (error: unknown) => void): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  const run = (task: () => Promise<unknown>): void => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    void task()
      .catch((thrown: unknown) => {
        setError(thrown);
        onError?.(thrown);
      })
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  };
  return { run, busy, error };
}
