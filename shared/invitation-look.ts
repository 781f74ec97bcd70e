export const invitationFonts = ['literata', 'inter', 'palatino', 'trebuchet', 'times'] as const;
export type InvitationFont = (typeof invitationFonts)[number];

/** Every font named here has Greek letters. Mail programs load no web fonts, so each stack ends in common ones. */
export const fontStacks: Record<InvitationFont, string> = {
  literata: 'Literata, Georgia, serif',
  inter: 'Inter, Arial, sans-serif',
  palatino: "'Palatino Linotype', Palatino, 'Book Antiqua', serif",
  trebuchet: "'Trebuchet MS', Tahoma, Verdana, sans-serif",
  times: "'Times New Roman', Times, serif",
};

export const alignments = ['left', 'center', 'right'] as const;

/** How much of the background colour lies over a background picture, behind the words. */
export const veilOpacity = 0.85;
