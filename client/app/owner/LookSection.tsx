import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import { LookPage } from '#client/features/event-settings/look/LookPage';
import { GuestPreview } from '#client/features/registry/GuestPreview';

export default function LookSection({ registry }: { registry: Registry }): ReactNode {
  return <LookPage registry={registry} Preview={GuestPreview} />;
}
