import { useRef } from 'react';
import { isProblem, isTransient } from './api-error';
import { randomKey } from './random-key';

/** Answers null when an earlier try, with other input, turns out to have gone through. */
type Attempt = <T>(send: (key: string) => Promise<T>) => Promise<T | null>;

/** Keeps one idempotency key until the outcome is known, so that trying again after a lost reply does nothing twice. */
export function useAttempt(): Attempt {
  const key = useRef<string | null>(null);
  return async (send) => {
    try {
      const reply = await send((key.current ??= randomKey()));
      key.current = null;
      return reply;
    } catch (error) {
      if (!isTransient(error)) key.current = null;
      if (isProblem(error, 'idempotency_key_reused')) return null;
      throw error;
    }
  };
}
