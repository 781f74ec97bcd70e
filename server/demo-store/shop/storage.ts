import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import type { DemoProduct } from '../catalogue/types';
import type {
  ApiAccount,
  Cart,
  CartMetafields,
  Certificate,
  Coupon,
  Hook,
  Link,
  Mail,
  Order,
  PageChange,
  Panel,
  ProductOverride,
  Script,
  Stock,
  StorefrontToken,
  Subscriber,
} from './records';

export interface Table<Row extends { id: string | number }> {
  get(id: Row['id']): Row | undefined;
  /** In order of id. */
  all(): Row[];
  put(row: Row): Row;
  delete(id: Row['id']): void;
}

export interface Storage {
  hash: string;
  accounts: Table<ApiAccount>;
  storefrontTokens: Table<StorefrontToken>;
  carts: Table<Cart>;
  cartMetafields: Table<CartMetafields>;
  links: Table<Link>;
  orders: Table<Order>;
  hooks: Table<Hook>;
  certificates: Table<Certificate>;
  coupons: Table<Coupon>;
  mail: Table<Mail>;
  overrides: Table<ProductOverride>;
  stock: Table<Stock>;
  createdProducts: Table<DemoProduct>;
  pageChanges: Table<PageChange>;
  subscribers: Table<Subscriber>;
  scripts: Table<Script>;
  panel: Table<Partial<Panel> & { id: 'panel' }>;
  nextId(sequence: string): number;
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

const FIRST_ID = 100;

function openTable<Row extends { id: string | number }>(db: Database.Database, name: string): Table<Row> {
  db.exec(`CREATE TABLE IF NOT EXISTS ${name} (id PRIMARY KEY, json TEXT NOT NULL)`);
  const selectOne = db.prepare<[Row['id']], string>(`SELECT json FROM ${name} WHERE id = ?`).pluck();
  const selectAll = db.prepare<[], string>(`SELECT json FROM ${name} ORDER BY id`).pluck();
  const replace = db.prepare(`REPLACE INTO ${name} (id, json) VALUES (?, ?)`);
  const remove = db.prepare(`DELETE FROM ${name} WHERE id = ?`);
  return {
    get(id) {
      const json = selectOne.get(id);
      return json === undefined ? undefined : (JSON.parse(json) as Row);
    },
    all: () => selectAll.all().map((json) => JSON.parse(json) as Row),
    put(row) {
      replace.run(row.id, JSON.stringify(row));
      return row;
    },
    delete: (id) => void remove.run(id),
  };
}

export function openStorage(file: string): Storage {
  mkdirSync(dirname(file), { recursive: true });
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  const settings = openTable<{ id: string; value: string }>(db, 'settings');
  const sequences = openTable<{ id: string; last: number }>(db, 'sequences');
  const hash = settings.get('hash') ?? settings.put({ id: 'hash', value: randomBytes(5).toString('hex') });
  return {
    hash: hash.value,
    accounts: openTable(db, 'accounts'),
    storefrontTokens: openTable(db, 'storefront_tokens'),
    carts: openTable(db, 'carts'),
    cartMetafields: openTable(db, 'cart_metafields'),
    links: openTable(db, 'links'),
    orders: openTable(db, 'orders'),
    hooks: openTable(db, 'hooks'),
    certificates: openTable(db, 'certificates'),
    coupons: openTable(db, 'coupons'),
    mail: openTable(db, 'mail'),
    overrides: openTable(db, 'overrides'),
    stock: openTable(db, 'stock'),
    createdProducts: openTable(db, 'created_products'),
    pageChanges: openTable(db, 'page_changes'),
    subscribers: openTable(db, 'subscribers'),
    scripts: openTable(db, 'scripts'),
    panel: openTable(db, 'panel'),
    nextId: (id) => sequences.put({ id, last: (sequences.get(id)?.last ?? FIRST_ID - 1) + 1 }).last,
    transaction: (work) => db.transaction(work)(),
    close: () => void db.close(),
  };
}
