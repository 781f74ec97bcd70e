import { useRef, useState } from 'react';
import type { Attempt } from './api/request';
import { createStore } from './store';

/** The failure of a form that was closed meanwhile, and so cannot show it. */
export const lateFailure = createStore<unknown>(null);

export type Task = (attempt: Attempt) => unknown;

export interface Action {
  /** Ignored while an earlier task runs, so a double tap does things once. */
  run: (task: Task) => void;
  busy: boolean;
  /** What the last task threw, or null. */
  error: unknown;
}

/** Every change that a person asks for goes through this. */
export function useAction(onError?: (error: unknown) => void): Action {
  const running = useRef(false);
  const attempt = useRef<Attempt>({});
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);

  const run = (task: Task): void => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    void new Promise((resolve) => resolve(task(attempt.current)))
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
