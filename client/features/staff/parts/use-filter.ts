import { useSearchParams } from 'react-router-dom';
import type { Binding } from '#client/lib/form/use-form';

/** Binds fields to the address, so that a reload and Back keep them. A change returns to the first page. */
export function useFilter(): (name: string) => Binding<string> {
  const [query, setQuery] = useSearchParams();
  return (name) => ({
    name,
    value: query.get(name) ?? '',
    onChange: (value) => {
      const changed = new URLSearchParams(query);
      if (value) changed.set(name, value);
      else changed.delete(name);
      setQuery(changed, { replace: true });
    },
  });
}
