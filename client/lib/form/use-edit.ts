import { useState } from 'react';
import { changedFields, type Editable, keysOf, type Revised, saveChanges } from '../api/revisions';
import { type Faults, type Form, type FormOptions, useForm, type Values } from './use-form';

interface EditOptions<Thing, V, Fields> extends Editable<Thing, Fields>, Pick<FormOptions<V>, 'wording'> {
  current: Thing;
  valuesOf: (thing: Thing) => V;
  /** The values as the facade takes them. */
  fieldsOf: (values: V) => Fields;
  faultsOf: (values: V) => Faults<V>;
  onSaved: () => void;
}

interface Draft<Thing, V, Fields> {
  /** What was on screen when typing began. Later reads do not move it, so its revision is honest. */
  base: Thing;
  typed: Partial<V>;
  clash?: { fields: (keyof Fields)[]; theirValues: Partial<V> };
}

export interface Conflict<Thing, Fields> {
  theirs: Thing;
  fields: (keyof Fields)[];
  keepTheirs: () => void;
}

export interface Edit<Thing, V, Fields> extends Form<V> {
  isDirty: boolean;
  /** While there is one, submitting saves over the other owner's values. */
  conflict: Conflict<Thing, Fields> | undefined;
  discard: () => void;
}

function unlessEmpty<D extends { typed: object }>(draft: D): D | null {
  return keysOf(draft.typed).length > 0 ? draft : null;
}

/** A form over something that another owner may be changing too. It sends only what was changed. */
export function useEdit<Thing extends Revised, V extends Values, Fields extends object>(
  options: EditOptions<Thing, V, Fields>,
): Edit<Thing, V, Fields> {
  const { current, valuesOf, fieldsOf } = options;
  const [draft, setDraft] = useState<Draft<Thing, V, Fields> | null>(null);
  const base = draft?.base ?? current;
  const values: V = { ...valuesOf(base), ...draft?.typed };
  const savedFieldsOf = (thing: Thing): Fields => fieldsOf(valuesOf(thing));

  const save = async (): Promise<void> => {
    const changes = changedFields(savedFieldsOf(base), fieldsOf(values));
    const { latest, clashes } = await saveChanges(options, savedFieldsOf, base, changes);
    if (clashes.length > 0) {
      const clash = { fields: clashes, theirValues: changedFields<V>(valuesOf(base), valuesOf(latest)) };
      setDraft((now) => now && { base: latest, typed: now.typed, clash });
      return;
    }
    // Whatever was typed while the request was under way stays.
    setDraft((now) => now && unlessEmpty({ base: latest, typed: changedFields<V>(values, now.typed) }));
    options.onSaved();
  };

  const form = useForm({
    values,
    wording: options.wording,
    faults: options.faultsOf(values),
    onSubmit: save,
    onChange: (changes) =>
      setDraft((now) => {
        const from = now?.base ?? current;
        const typed = changedFields<V>(valuesOf(from), { ...now?.typed, ...changes });
        return unlessEmpty({ ...now, base: from, typed });
      }),
  });

  const clash = draft?.clash;
  return {
    ...form,
    isDirty: draft !== null,
    discard: () => setDraft(null),
    conflict: clash && {
      theirs: base,
      fields: clash.fields,
      keepTheirs: () => {
        const typed = changedFields<V>(valuesOf(base), { ...draft.typed, ...clash.theirValues });
        setDraft(unlessEmpty({ base, typed }));
      },
    },
  };
}
