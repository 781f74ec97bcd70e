/** An .xlsx file with a frozen row of headings. Its text cells are typed as text, so none can be a formula. */
export async function toWorkbook(headings: string[], rows: (string | number | null)[][]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const columns = headings.map((heading, column) => {
    const longest = rows.reduce(
      (most, row) => Math.max(most, String(row[column] ?? '').length),
      heading.length,
    );
    return { width: Math.min(50, longest + 2) };
  });
  const top = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  return writeExcelFile([top, ...rows], { columns, stickyRowsCount: 1 }).toBuffer();
}
