import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table registries add column theme text not null default 'classic';
alter table registries add column photo_focus_x integer not null default 50;
alter table registries add column photo_focus_y integer not null default 50;
alter table registry_photos add column preview bytea`;

export function look(db: Db): Promise<void> {
  return runStatements(db, changes);
}
