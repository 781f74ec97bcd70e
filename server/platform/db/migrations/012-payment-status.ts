import type { Db } from '../schema';
import { runStatements } from './statements';

export function paymentStatus(db: Db): Promise<void> {
  return runStatements(db, 'alter table orders rename column standing to payment_status');
}
