import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';

/** A slug resolves for guests only while the registry is public. */
export function guestLink({ id, slug, privacy }: Registry): string {
  return window.location.origin + paths.registry(privacy === 'public' ? slug : id);
}
