import type { Language } from '#shared/languages';
import type { RegistryType } from '#shared/vocabulary';

export const eventTypeNames: Record<RegistryType, Record<Language, string>> = {
  wedding: { en: 'Wedding', el: 'Γάμος' },
  baptism: { en: 'Baptism', el: 'Βάπτιση' },
  'baby-shower': { en: 'Baby Shower', el: 'Baby Shower' },
  birthday: { en: 'Birthday', el: 'Γενέθλια' },
  'student-life': { en: 'Student Life', el: 'Φοιτητική ζωή' },
  'lets-event': { en: "Let's Event", el: 'Πάρτι και γιορτές' },
  other: { en: 'Other', el: 'Άλλη περίσταση' },
  'group-activity': { en: 'Group Activity', el: 'Ομαδική δραστηριότητα' },
};
