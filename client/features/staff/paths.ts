import { paths } from '#shared/paths';

export const deskPaths = {
  section: (section: string): string => `${paths.staff}/${section}`,
  list: (id: string): string => `${paths.staff}/lists/${id}`,
  sale: (listId: string): string => `${paths.staff}/sale/${listId}`,
  goLive: `${paths.staff}/go-live`,
  partners: `${paths.staff}/partners`,
  partner: (id: string): string => `${paths.staff}/partners/${id}`,
  queue: `${paths.staff}/deliveries`,
  delivery: (id: string): string => `${paths.staff}/deliveries/${id}`,
};
