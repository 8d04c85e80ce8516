import type { Transaction } from '../database.ts';
import type { Prisma } from '../generated/client.ts';

export interface Owner {
  serverId: string;
  userId: string;
}
export const ownerOf = ({ serverId, userId }: Owner): Owner => ({ serverId, userId });

type Rows = { [Name in Prisma.ModelName as Uncapitalize<Name>]: Prisma.TypeMap['model'][Name]['payload']['scalars'] };
export type Kept = Owner & { data: string };
export type ShelfName = { [Name in keyof Rows]: Rows[Name] extends Kept ? Name : never }[keyof Rows];

/** What Prisma's tables have in common, which its own types cannot say. */
interface Table<Row> {
  findMany(query: { where: object }): Promise<(Row & { id?: number })[]>;
  count(query: { where: object }): Promise<number>;
  create(query: { data: object }): Promise<Row>;
  updateMany(query: { where: object; data: object }): Promise<{ count: number }>;
  deleteMany(query: { where: object }): Promise<unknown>;
}

/** A table of things that players keep in a server. Rows are picked by the values of their columns. */
export class Shelf<Name extends ShelfName = ShelfName, Row = Rows[Name]> {
  constructor(
    private readonly name: Name,
    /** Rows whose keys end in this take no room. */
    private readonly uncounted?: string,
  ) {}

  private table(db: Transaction): Table<Row> {
    return db[this.name] as unknown as Table<Row>;
  }

  /** Oldest first. */
  async list(db: Transaction, where: Partial<Row>): Promise<Row[]> {
    return (await this.table(db).findMany({ where })).sort((a, b) => (a.id ?? 0) - (b.id ?? 0));
  }

  count(db: Transaction, owner: Partial<Owner>): Promise<number> {
    const NOT = this.uncounted === undefined ? undefined : { key: { endsWith: this.uncounted } };
    return this.table(db).count({ where: { ...owner, NOT } });
  }

  add(tx: Transaction, owner: Owner, columns: Partial<Row>): Promise<Row> {
    return this.table(tx).create({ data: { ...ownerOf(owner), ...columns } });
  }

  /** Says whether there was such a row. */
  async change(tx: Transaction, where: Partial<Row>, data: Partial<Row>): Promise<boolean> {
    return (await this.table(tx).updateMany({ where, data })).count > 0;
  }

  async remove(tx: Transaction, where: Partial<Row>): Promise<void> {
    await this.table(tx).deleteMany({ where });
  }
}
