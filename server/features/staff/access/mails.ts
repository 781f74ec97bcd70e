import type { MailTemplate } from '#server/platform/mail/template';

export const secondFactorMail: MailTemplate<null> = {
  en: () => ({
    subject: 'An authenticator app was added to your staff account',
    blocks: [
      'From now on, the staff desk asks for a code from that app. If this was not you, change your password and tell a manager at once.',
    ],
  }),
  el: () => ({
    subject: 'Προστέθηκε εφαρμογή ταυτοποίησης στον λογαριασμό σας',
    blocks: [
      'Στο εξής, οι σελίδες του προσωπικού θα ζητούν κωδικό από αυτή την εφαρμογή. Αν δεν το κάνατε εσείς, αλλάξτε τον κωδικό πρόσβασής σας και ενημερώστε αμέσως έναν υπεύθυνο.',
    ],
  }),
};
