import type { InvitationFont } from './invitation-look';
import type { RegistryType } from './vocabulary';

export const templateNames = [
  'olive',
  'aegean',
  'midnight',
  'blossom',
  'meander',
  'clouds',
  'bunting',
  'plain',
] as const;
export type TemplateName = (typeof templateNames)[number];

interface Template {
  /** What choosing it sets. The owner can change each afterwards. */
  look: { font: InvitationFont; textColor: string; backgroundColor: string };
  /** The CSS border around the words. */
  border: string;
}

const template = (
  font: InvitationFont,
  textColor: string,
  backgroundColor: string,
  border: string,
): Template => ({
  look: { font, textColor, backgroundColor },
  border,
});

export const templates: Record<TemplateName, Template> = {
  olive: template('literata', '#3c4a26', '#f7f6ec', '1px solid #98a36f'),
  aegean: template('literata', '#123f6b', '#f4f9fc', '4px double #3f7fb8'),
  midnight: template('palatino', '#f7ecd0', '#12233f', '1px solid #d4b265'),
  blossom: template('literata', '#73323d', '#fdf2ef', '1px solid #e0a3a0'),
  meander: template('palatino', '#5a2c17', '#f8ecdc', '3px solid #b5562c'),
  clouds: template('inter', '#27506e', '#e9f3fa', '2px dotted #8db8d6'),
  bunting: template('trebuchet', '#3b2f5c', '#fff9e8', '2px dashed #eaa93b'),
  plain: template('literata', '#14395b', '#faf5ec', '0'),
};

export const templateOfType: Record<RegistryType, TemplateName> = {
  wedding: 'olive',
  baptism: 'clouds',
  'baby-shower': 'blossom',
  birthday: 'bunting',
  'student-life': 'aegean',
  'lets-event': 'midnight',
  other: 'meander',
  'group-activity': 'aegean',
};
