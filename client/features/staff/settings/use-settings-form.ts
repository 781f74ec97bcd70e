import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isReadableOnPaper, parseColor } from '#shared/colors';
import type { DeskSettings, SettingName } from '#shared/contracts/settings';
import type { FieldIssue } from '#shared/error-codes';
import { isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { revalidating } from '#client/lib/api/use-api';
import { type Form, useForm } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { useLeaveWarning } from '#client/ui/use-leave-warning';
import { centsOf, changesOf, type SettingValues, valuesOf } from './values';

export interface SettingsForm extends Form<SettingValues> {
  isDirty: boolean;
  discard: () => void;
  /** For a field: nothing, or that a variable of the server sets it. */
  lock: (name: SettingName) => { disabled?: true; hint?: string };
}

const thenShow = revalidating('GET /staff/settings', 'GET /staff/settings/history', 'GET /site');

function checkColor(typed: string): FieldIssue | null {
  const hex = parseColor(typed);
  if (!hex) return typed.trim() ? { code: 'invalid_color' } : null;
  return isReadableOnPaper(hex) ? null : { code: 'color_too_light' };
}

const checkNumber = (typed: string): FieldIssue | null =>
  /^\s*\d+\s*%?\s*$/.test(typed) ? null : { code: 'invalid' };
const checkAmount = (typed: string): FieldIssue | null =>
  centsOf(typed) === null ? { code: 'invalid' } : null;

/** What is typed lies over what is saved, so a reload of the settings never takes it away. */
export function useSettingsForm(settings: DeskSettings, onSaved: () => unknown): SettingsForm {
  const { t } = useTranslation('shop');
  const saved = valuesOf(settings, useFormats().typedMoney);
  const [edits, setEdits] = useState<Partial<SettingValues>>({});
  const [seen, setSeen] = useState<string>();
  const values = { ...saved, ...edits };
  const changed = (Object.keys(edits) as (keyof SettingValues)[]).filter(
    (name) => values[name] !== saved[name],
  );
  useLeaveWarning(changed.length > 0);

  const form = useForm({
    values,
    onChange: (changes) => {
      setSeen(seen ?? settings.revision);
      setEdits((earlier) => ({ ...earlier, ...changes }));
    },
    errors: {
      primaryColor: checkColor(values.primaryColor),
      accentColor: checkColor(values.accentColor),
      registryTypes: values.registryTypes ? null : { code: 'required' },
      discountPercent: checkNumber(values.discountPercent),
      discountMaxValueCents: checkAmount(values.discountMaxValueCents),
      discountMinReceivedCents: checkAmount(values.discountMinReceivedCents),
      channelEn: checkNumber(values.channelEn),
      channelEl: checkNumber(values.channelEl),
    },
    errorContexts: {
      discountPercent: 'percent',
      discountMaxValueCents: 'amount',
      discountMinReceivedCents: 'amount',
      registryTypes: 'choice',
    },
    onSubmit: async () => {
      const headers = { 'if-match': seen ?? settings.revision };
      await thenShow(request('PATCH /staff/settings', { headers, body: changesOf(values, changed) }));
      // Whatever was typed while it was being saved stays.
      setEdits((now) =>
        Object.fromEntries(
          Object.entries(now).filter(([name, value]) => value !== edits[name as keyof SettingValues]),
        ),
      );
      setSeen(undefined);
      await onSaved();
    },
    // After a conflict has been shown, saving again is meant.
    onError: (error) => isProblem(error, 'edit_conflict') && setSeen(undefined),
  });
  return {
    ...form,
    isDirty: changed.length > 0,
    discard: () => {
      // A change is what takes the server's refusal off a field.
      for (const name of changed) form.bind(name).onChange(saved[name]);
      setEdits({});
      setSeen(undefined);
    },
    lock: (name) => {
      const variable = settings.locked.find((each) => each.name === name)?.variable;
      return variable ? { disabled: true, hint: t('locked', { variable }) } : {};
    },
  };
}
