import { useId, useRef } from 'react';
import useSWRMutation from 'swr/mutation';

type Task = () => Promise<unknown>;

/** Runs a change that the user asked for. `run` is ignored while a task runs, so a double tap acts once. */
export function useAction(onError?: (error: unknown) => void): {
  run: (task: Task) => void;
  busy: boolean;
  error: unknown;
} {
  const running = useRef(false);
  const { trigger, reset, isMutating, error } = useSWRMutation<unknown, unknown, string, Task>(
    useId(),
    (_, { arg: task }) => task(),
    { throwOnError: false, onError },
  );
  const run = (task: Task): void => {
    if (running.current) return;
    running.current = true;
    reset();
    void trigger(task).finally(() => (running.current = false));
  };
  return { run, busy: isMutating, error: error ?? null };
}
