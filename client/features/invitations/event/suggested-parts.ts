import type { PartInput } from '#shared/contracts/event';
import type { RegistryType } from '#shared/vocabulary';
import { emptyPart } from './values';

const reception = { en: 'Reception', el: 'Δεξίωση' };

const names: Partial<Record<RegistryType, PartInput['name'][]>> = {
  wedding: [{ en: 'Ceremony', el: 'Τελετή' }, reception],
  baptism: [{ en: 'Baptism', el: 'Μυστήριο' }, reception],
  'group-activity': [{ en: 'Meeting point', el: 'Σημείο συνάντησης' }],
};

/** The next part, named as it usually is at this type of event. */
export function nextPart(type: RegistryType, count: number): PartInput {
  return emptyPart((names[type] ?? [{ en: 'Party', el: 'Γιορτή' }])[count]);
}
