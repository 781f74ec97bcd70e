import { type RefObject, useEffect, useRef } from 'react';

const fields = 'input:not([type=radio]), input:checked, textarea, select, [type=submit]';

/** Puts the focus in a form's first field, at first and whenever `turn` changes. */
export function useFirstField(turn?: unknown): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>(fields)?.focus(), [turn]);
  return form;
}
