import type { Language } from '#shared/languages';

export const shareWords: Record<
  Language,
  { subject: string; message: string; action: string; sms: string; stop: string }
> = {
  en: {
    subject: 'Gift list',
    message: 'Here is the link to our gift list.',
    action: 'See the gift list',
    sms: 'Gift list',
    stop: 'Opt out',
  },
  el: {
    subject: 'Λίστα δώρων',
    message: 'Σας στέλνουμε τον σύνδεσμο για τη λίστα δώρων μας.',
    action: 'Δείτε τη λίστα δώρων',
    sms: 'Λίστα δώρων',
    stop: 'Διακοπή',
  },
};
