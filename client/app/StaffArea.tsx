import type { ReactNode } from 'react';
import { Desk } from '#client/features/staff/Desk';
import { LanguagePicker } from './shell/LanguagePicker';

export function StaffArea(): ReactNode {
  return <Desk languagePicker={<LanguagePicker />} />;
}
