import { useEffect, useState } from 'react';

const doubleTapMs = 600;

/** False for a moment after `subject` changes, so that the second tap of two does not land on what has taken the first one's place. */
export function useHasSettled(subject: unknown): boolean {
  const [settled, setSettled] = useState(subject);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(subject), doubleTapMs);
    return () => clearTimeout(timer);
  }, [subject]);
  return settled === subject;
}
