#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throw-away PostgreSQL server on loopback.
# It does not wait for the disk unless POSTGRES_FSYNC=on, which a benchmark should set.
set -euo pipefail

bin=$(find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -1 || true)
bin=${bin:-$(pg_config --bindir)}
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
folder=$(mktemp -d)

# PostgreSQL refuses to run as root.
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$folder" && "${as_owner[@]}" "$bin/$1" -D "$folder/data" "${@:2}" >/dev/null); }

trap 'postgres pg_ctl stop -m immediate; rm -rf "$folder"' EXIT
# A collation that is not byte order, as most servers have.
postgres initdb -U postgres -A trust -E UTF8 --no-sync --locale=C --locale-provider=icu --icu-locale=en
postgres pg_ctl start -w -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder -c fsync=${POSTGRES_FSYNC:-off}"
TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
