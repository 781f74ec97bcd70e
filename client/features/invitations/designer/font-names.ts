import type { InvitationFont } from '#shared/invitation-look';

export const fontNames: Record<InvitationFont, string> = {
  literata: 'Literata',
  inter: 'Inter',
  palatino: 'Palatino',
  trebuchet: 'Trebuchet',
  times: 'Times',
};
