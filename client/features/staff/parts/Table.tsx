import type { ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  isNumeric?: boolean;
  /** Only screen readers get the title, as over a column of buttons. */
  isUntitled?: boolean;
}

interface TableProps<Row> {
  label: string;
  /** The first one names its row. */
  columns: Column<Row>[];
  rows: Row[];
  keyOf?: (row: Row) => string | number;
}

const columnsThatFitAPhone = 3;

/** On a phone, each row of a wide table becomes a block of labelled lines. */
export function Table<Row>({ label, columns, rows, keyOf }: TableProps<Row>): ReactNode {
  return (
    <table
      className="desk-table"
      aria-label={label}
      data-stacks={columns.length > columnsThatFitAPhone || undefined}
    >
      <thead>
        <tr>
          {columns.map(({ title, isNumeric, isUntitled }) => (
            <th key={title} scope="col" data-numeric={isNumeric}>
              <span className={isUntitled ? 'visually-hidden' : undefined}>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, position) => (
          <tr key={keyOf?.(row) ?? position}>
            {columns.map(({ title, cell, isNumeric, isUntitled }, index) =>
              index === 0 ? (
                <th key={title} scope="row">
                  {cell(row)}
                </th>
              ) : (
                <td key={title} data-label={isUntitled ? undefined : title} data-numeric={isNumeric}>
                  <div>{cell(row)}</div>
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
