import { useParams, useSearchParams } from 'react-router-dom';
import type { RegistryQuery } from '#shared/contracts/search';
import { limits, type Range } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { registryTypes } from '#shared/vocabulary';
import type { FieldErrors } from '#client/lib/form/use-form';
import { oneOf } from '#client/lib/one-of';

export type SearchValues = Record<'name' | 'type' | 'city' | 'month' | 'year', string>;

interface Search {
  values: SearchValues;
  /** Null while the address holds nothing that can be searched for. */
  query: RegistryQuery | null;
  show: (values: SearchValues) => void;
}

export function validateSearch({ name, city }: SearchValues): FieldErrors<SearchValues> {
  return {
    name: checkLength(tidyLine(name), limits.searchName),
    city: tidyLine(city) ? checkLength(tidyLine(city), limits.city) : null,
  };
}

function numberWithin(text: string | null, { min, max }: Range): string {
  const number = Number(text);
  return Number.isInteger(number) && number >= min && number <= max ? String(number) : '';
}

function queryOf({ name, type, city, month, year }: SearchValues): RegistryQuery {
  return {
    name,
    type: oneOf(registryTypes, type),
    city: tidyLine(city) || undefined,
    month: Number(month) || undefined,
    year: Number(year) || undefined,
  };
}

/** The search lives in the address, so that reload, Back and a copied link keep it. */
export function useSearch(): Search {
  const { eventType } = useParams();
  const [parameters, setParameters] = useSearchParams();
  const values = {
    name: parameters.get('name') ?? '',
    type: oneOf(registryTypes, parameters.get('type') ?? eventType) ?? '',
    city: parameters.get('city') ?? '',
    month: numberWithin(parameters.get('month'), { min: 1, max: 12 }),
    year: numberWithin(parameters.get('year'), limits.eventYear),
  };

  const show = (typed: SearchValues): void => {
    const next = new URLSearchParams(parameters);
    for (const [name, value] of Object.entries(typed)) {
      if (tidyLine(value)) next.set(name, tidyLine(value));
      else next.delete(name);
    }
    next.delete('cursor');
    // Otherwise the path's event would come back.
    if (eventType && !typed.type) next.set('type', 'all');
    if (next.toString() !== parameters.toString()) setParameters(next);
  };

  return {
    values,
    show,
    query: Object.values(validateSearch(values)).some(Boolean) ? null : queryOf(values),
  };
}
