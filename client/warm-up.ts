// A browser's first use of these costs a slow phone a quarter of a second. This runs while the main script is still
// on its way, and imports nothing so that it need not wait for it.
new Intl.NumberFormat('el', { style: 'currency', currency: 'EUR' }).format(1);
new Intl.DateTimeFormat('el', { dateStyle: 'long', timeZone: 'Europe/Athens' }).format(0);
