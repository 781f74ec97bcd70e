import type { Text } from '../catalogue/types';

export interface DemoPost {
  id: number;
  /** `/blog/<slug>/` */
  path: string;
  /** RFC 3339, in UTC. */
  publishedAt: string;
  /** The picture of a catalogue product. */
  picture: string;
  name: Text;
  htmlBody: Text;
}
