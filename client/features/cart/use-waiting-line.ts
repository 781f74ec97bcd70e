import { useCallback, useEffect, useState } from 'react';
import { ApiError } from '#client/lib/api/api-error';
import { useIsMounted } from '#client/lib/use-is-mounted';

export interface Turn {
  place: number;
  seconds: number;
  /** With false, the guest has left the line. */
  end: (isStillWaiting: boolean) => void;
}

interface WaitingLine {
  turn: Turn | null;
  /** Counts a refusal's wait down. False when the guest leaves the line, or the page. */
  wait: (place: number, seconds: number) => Promise<boolean>;
  /** Asks again whenever the server says to. Undefined when the guest leaves the line, or the page. */
  inTurn: <T>(ask: () => Promise<T>) => Promise<T | undefined>;
}

export function useWaitingLine(): WaitingLine {
  const [turn, setTurn] = useState<Turn | null>(null);
  const isMounted = useIsMounted();

  useEffect(() => {
    if (!turn) return;
    const tick = (): void =>
      turn.seconds > 1 ? setTurn({ ...turn, seconds: turn.seconds - 1 }) : turn.end(true);
    const timer = setTimeout(tick, 1000);
    return () => clearTimeout(timer);
  }, [turn]);

  const wait = useCallback(
    async (place: number, seconds: number): Promise<boolean> => {
      const isStillWaiting = await new Promise<boolean>((end) => setTurn({ place, seconds, end }));
      setTurn(null);
      return isStillWaiting && isMounted();
    },
    [isMounted],
  );

  async function inTurn<T>(ask: () => Promise<T>): Promise<T | undefined> {
    try {
      return await ask();
    } catch (error) {
      const { placeInLine: place, retryAfter: seconds } = (error instanceof ApiError && error.problem) || {};
      if (!place || !seconds) throw error;
      return (await wait(place, seconds)) ? inTurn(ask) : undefined;
    }
  }

  return { turn, wait, inTurn };
}
