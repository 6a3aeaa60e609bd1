# Backups, restoring one, and what a client is told afterwards.

backup =
    .no-folder = There is no folder { $folder }.
    .exists = { $file } exists. Name a new file.
    .postgresql = A PostgreSQL database is backed up with pg_dump, and restored with pg_restore.
    .copied = Copied { $where } to { $file }.
    .damaged = The copy in { $file } failed its check, so the database is damaged. Run playledger verify, and playledger restore to see the older copies.
    .no-room = No backup was written, since it would leave too little room on the disk of { $folder }.
    .before-upgrade = Before it is upgraded from schema { $schema }, the database was copied to { $file }.
    .upgrading = Upgrading { $where } from schema { $schema } to { $newest }, in one transaction. Older versions of Playledger cannot open it afterwards, and no backup of PostgreSQL is made for you.
    .found = This database has no campaigns, but it has backups. To see them, run playledger restore.
restore =
    .none = There are no backups in { $folder }.
    .list = Backups in { $folder }, newest first:
    .about = { $kind ->
        [upgrade] before an upgrade
        [replaced] replaced by a restore
        [damaged] failed its check
       *[regular] regular
    }, { $campaigns ->
        [none] unreadable
        [one] 1 campaign
       *[other] { $campaigns } campaigns
    }
    .how = To restore one, stop the server and add its name to this command.
    .itself = That is the database itself. Name a backup.
    .damaged = { $file } is damaged, so nothing was restored. Choose another backup.
    .in-use = { $where } is in use, so nothing was restored. Stop the server and any worker, then try again.
    .failed = Nothing was restored to { $where }: { $cause }.
    .done = Restored { $file } to { $where }.
    .kept = What it replaced is kept in { $file }.
    .let-in = These members can get in again. Revoke any who should not:
    .locked-out = These members were invited after the backup, and need a new invitation:
cursor =
    .gone = This server's history does not have that place, as happens when a backup is restored. What you read before may be gone, so read again from the start.
