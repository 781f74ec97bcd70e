type Field = HTMLInputElement;

/** React may have to replace the elements, so they are known by their place. */
const fields = (): Field[] => [
  ...document.querySelectorAll<Field>('input:not([type=hidden]),textarea,select'),
];

const isTick = ({ type }: Field): boolean => type === 'radio' || type === 'checkbox';

const typed = new Map<number, Pick<Field, 'value' | 'checked'>>();

function note(field: Field): void {
  const index = fields().indexOf(field);
  typed.delete(index);
  typed.set(index, { value: field.value, checked: field.checked });
}

const noteInput = ({ target }: Event): void => note(target as Field);

function isChanged(field: Field): boolean {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0]?.defaultSelected;
  return isTick(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/** React reports a change only if the field differs from what it last set itself. */
function retype(field: Field, value: string, checked: boolean): void {
  if (!isTick(field)) {
    field.value = value ? '' : ' ';
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
    field.dispatchEvent(new Event(field.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true }));
  } else if (checked || field.type === 'checkbox') {
    field.checked = !checked;
    field.click();
  }
}

/** A served page's forms can be filled in before the app has loaded, and React would undo that. */
export function keepTyped(): void {
  fields().filter(isChanged).forEach(note);
  document.addEventListener('input', noteInput, true);
}

export function replayTyped(): void {
  document.removeEventListener('input', noteInput, true);
  const all = fields();
  for (const [index, { value, checked }] of typed) if (all[index]) retype(all[index], value, checked);
  typed.clear();
}
