#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throw-away PostgreSQL server on loopback.
# It does not wait for the disk unless POSTGRES_FSYNC=on, which a benchmark should set.
set -euo pipefail

bin=$(find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -1 || true)
bin=${bin:-$(pg_config --bindir)}
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
fsync=${POSTGRES_FSYNC:-off}
# Copying a database for each test is quickest in memory, if there are 2 GiB of it.
room=$(df -k --output=avail /dev/shm 2>/dev/null | tail -1 || true)
folder=$([ "$fsync" = off ] && [ "${room:-0}" -gt 2097152 ] && mktemp -d -p /dev/shm || mktemp -d)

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
postgres pg_ctl start -w -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder -c fsync=$fsync -c full_page_writes=$fsync"
TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
