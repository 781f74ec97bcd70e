import type { OptionSpec, ValueSpec } from './define';

type Label = string | [en: string, el: string];

const toText = (label: Label): ValueSpec['label'] =>
  typeof label === 'string' ? { en: label, el: label } : { en: label[0], el: label[1] };

const swatches = {
  red: { label: toText(['Red', 'Κόκκινο']), hex: '#c0392b' },
  blue: { label: toText(['Blue', 'Μπλε']), hex: '#1f5fa8' },
  white: { label: toText(['White', 'Λευκό']), hex: '#ffffff' },
  black: { label: toText(['Black', 'Μαύρο']), hex: '#1c1c1e' },
  grey: { label: toText(['Grey', 'Γκρι']), hex: '#8e9399' },
  sand: { label: toText(['Sand', 'Μπεζ']), hex: '#d9c5a0' },
  olive: { label: toText(['Olive', 'Λαδί']), hex: '#6b7541' },
  terracotta: { label: toText(['Terracotta', 'Κεραμιδί']), hex: '#c4663f' },
  mustard: { label: toText(['Mustard', 'Μουσταρδί']), hex: '#d4a52c' },
  pink: { label: toText(['Pink', 'Ροζ']), hex: '#eab0bd' },
  teal: { label: toText(['Teal', 'Πετρόλ']), hex: '#1d6b73' },
  burgundy: { label: toText(['Burgundy', 'Μπορντό']), hex: '#722036' },
} satisfies Record<string, ValueSpec>;

const choice = (name: Label, makesVariants: boolean, values: ValueSpec[]): OptionSpec => ({
  type: 'choice',
  name: toText(name),
  required: true,
  makesVariants,
  values,
});

const plainValues = (labels: Label[]): ValueSpec[] => labels.map((label) => ({ label: toText(label) }));

export const variantChoice = (name: Label, ...labels: Label[]): OptionSpec =>
  choice(name, true, plainValues(labels));

export const modifier = (name: Label, ...labels: Label[]): OptionSpec =>
  choice(name, false, plainValues(labels));

export const size = (...labels: Label[]): OptionSpec => variantChoice(['Size', 'Μέγεθος'], ...labels);

export function colour(...names: (keyof typeof swatches)[]): OptionSpec {
  const values = names.map((name) => swatches[name]);
  return choice(['Colour', 'Χρώμα'], true, values);
}

export const everyColour = choice(['Colour', 'Χρώμα'], true, Object.values(swatches));

export const requiredText = (name: Label, maxLength: number): OptionSpec => ({
  type: 'text',
  name: toText(name),
  required: true,
  maxLength,
});

export const giftWrap: OptionSpec = {
  type: 'checkbox',
  name: toText(['Gift wrap', 'Συσκευασία δώρου']),
  required: false,
};
