import type { EventPart } from '#shared/contracts/event';
import type { RegistryType } from '#shared/vocabulary';
import { emptyPart } from './values';

const reception = { en: 'Reception', el: 'Δεξίωση' };

const names: Partial<Record<RegistryType, EventPart['name'][]>> = {
  wedding: [{ en: 'Ceremony', el: 'Τελετή' }, reception],
  baptism: [{ en: 'Baptism', el: 'Μυστήριο' }, reception],
  'group-activity': [{ en: 'Meeting point', el: 'Σημείο συνάντησης' }],
};

/** The next part, named as it usually is at this type of event. */
export function nextPart(type: RegistryType, count: number): EventPart {
  return emptyPart((names[type] ?? [{ en: 'Party', el: 'Γιορτή' }])[count]);
}
