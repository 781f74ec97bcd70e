import { paths } from '#shared/paths';

export const completionParam = 'complete';

/** Opens "Complete your list" with that item ticked, as the link in a funded gift's mail does. */
export function completionPath(registryId: string, itemId: string): string {
  return `${paths.gifts(registryId)}?${completionParam}=${itemId}`;
}
