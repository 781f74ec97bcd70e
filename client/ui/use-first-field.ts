import { type RefObject, useEffect, useRef } from 'react';

const fields = 'input:not([type=radio]), input:checked, textarea, select, [type=submit]';

/** Puts the focus in a form's first field, at first and whenever `turn` changes, unless it is false. */
export function useFirstField(turn: unknown = true): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (turn !== false) form.current?.querySelector<HTMLElement>(fields)?.focus();
  }, [turn]);
  return form;
}
