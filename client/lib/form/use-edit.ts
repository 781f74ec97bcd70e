import { useState } from 'react';
import { changedFields, type Editable, keysOf, saveChanges, type Versioned } from '../api/revisions';
import { type FieldErrors, type Form, type FormOptions, useForm, type Values } from './use-form';

interface EditOptions<Resource, V, Fields>
  extends Editable<Resource, Fields>, Pick<FormOptions<V>, 'errorContexts'> {
  current: Resource;
  valuesOf: (resource: Resource) => V;
  /** The values as the facade takes them. */
  fieldsOf: (values: V) => Fields;
  validate: (values: V) => FieldErrors<V>;
  onSaved: (before: Resource, after: Resource) => void;
}

interface Draft<Resource, V, Fields> {
  /** What was on screen when typing began. Later reads do not move it, so its revision is honest. */
  base: Resource;
  typed: Partial<V>;
  conflict?: { fields: (keyof Fields)[]; theirValues: Partial<V> };
}

export interface Conflict<Resource, Fields> {
  theirs: Resource;
  fields: (keyof Fields)[];
  keepTheirs: () => void;
}

export interface Edit<Resource, V, Fields> extends Form<V> {
  isDirty: boolean;
  /** While there is one, submitting saves over the other owner's values. */
  conflict: Conflict<Resource, Fields> | undefined;
  discard: () => void;
}

function unlessEmpty<D extends { typed: object }>(draft: D): D | null {
  return keysOf(draft.typed).length > 0 ? draft : null;
}

/** A form over something that another owner may be changing too. It sends only what was changed. */
export function useEdit<Resource extends Versioned, V extends Values, Fields extends object>(
  options: EditOptions<Resource, V, Fields>,
): Edit<Resource, V, Fields> {
  const { current, valuesOf, fieldsOf } = options;
  const [draft, setDraft] = useState<Draft<Resource, V, Fields> | null>(null);
  const base = draft?.base ?? current;
  const values: V = { ...valuesOf(base), ...draft?.typed };
  const savedFieldsOf = (resource: Resource): Fields => fieldsOf(valuesOf(resource));

  const save = async (): Promise<void> => {
    const changes = changedFields(savedFieldsOf(base), fieldsOf(values));
    const { latest, conflicts } = await saveChanges(options, savedFieldsOf, base, changes);
    if (conflicts.length > 0) {
      const conflict = { fields: conflicts, theirValues: changedFields<V>(valuesOf(base), valuesOf(latest)) };
      setDraft((now) => now && { base: latest, typed: now.typed, conflict });
      return;
    }
    // Whatever was typed while the request was under way stays.
    setDraft((now) => now && unlessEmpty({ base: latest, typed: changedFields<V>(values, now.typed) }));
    options.onSaved(base, latest);
  };

  const form = useForm({
    values,
    errorContexts: options.errorContexts,
    errors: options.validate(values),
    onSubmit: save,
    onChange: (changes) =>
      setDraft((now) => {
        const from = now?.base ?? current;
        const typed = changedFields<V>(valuesOf(from), { ...now?.typed, ...changes });
        return unlessEmpty({ ...now, base: from, typed });
      }),
  });

  const conflict = draft?.conflict;
  return {
    ...form,
    isDirty: draft !== null,
    discard: () => setDraft(null),
    conflict: conflict && {
      theirs: base,
      fields: conflict.fields,
      keepTheirs: () => {
        const typed = changedFields<V>(valuesOf(base), { ...draft.typed, ...conflict.theirValues });
        setDraft(unlessEmpty({ base, typed }));
      },
    },
  };
}
