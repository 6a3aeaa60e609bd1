# What can go wrong other than by the rules of a game.

title =
    .malformed = The request is malformed
    .unauthorized = A valid token is needed
    .forbidden = Your role does not allow this
    .not-found = Not found
    .method-not-allowed = Method not allowed
    .conflict = Conflict
    .stale = The timeline has moved on
    .too-large = Too large
    .refused = Refused by the rules
    .bad-pack = The pack has mistakes
    .bad-export = The file cannot be imported
    .too-many = Too many requests
    .unreadable = Something stored cannot be read
    .internal = Internal error
    .unavailable = The database is away
request =
    .index = The command at index { $index }: { $cause }
    .field = { $field }: { $cause }
    .entry = Entry { $entry } no longer fits: { $cause }
    .effect = Effect { $effect }: { $cause }
    .mistakes = { $count ->
        [one] It has 1 mistake:
       *[other] It has { $count } mistakes. The first:
    } { $first }
    .too-large = The body is larger than { $most } bytes.
    .bad-key = Use 1 to 255 printable ASCII characters.
    .no-token = Send a valid token in the header “Authorization: Bearer …”.
    .token-in-query = Only a viewer's token may go in the address.
    .role = { $needed ->
        [server] Only the server's own token may do this.
        [owner] Only an owner may do this.
       *[other] A viewer may only read.
    }
    .guessing = Too many wrong tokens came from this address. Wait a minute.
    .streams = Too many streams are open. Close one, or try again soon.
    .method = This route does not take that method.
    .unreadable = The request could not be read.
    .internal = Something went wrong in the server. Its log has the details.
missing =
    .route = There is no such route. They are listed at /docs.
    .campaign = There is no such campaign.
    .timeline = The campaign has no timeline “{ $name }”. It has { $known }.
    .member = The campaign has no such member.
    .game = There is no such game.
    .position = The timeline has no position { $position }: it runs from 1 to { $head }.
    .game-played = Neither side has played a game “{ $game }”.
conflict =
    .race = Another write got there first, and nothing of this one was kept. Look at what happened, then decide again.
    .not-archived = Archive the campaign before deleting it.
    .timeline-exists = The campaign already has a timeline “{ $name }”.
stale =
    .head = If-Match does not name the newest entry, which is now { $position }.
database =
    .away = The database cannot be reached or written to just now. Try again, with the same Idempotency-Key.
    .address = A database is a file's path, or a URL like postgresql://user@host/name.
    .missing = There is no Playledger database at { $where }.
    .unreachable = Cannot open the database at { $where }: { $cause }
    .pooled = { $where } shares its connections between clients, as PgBouncer does in transaction mode. Connect to PostgreSQL itself, or set pool_mode = session.
    .not-ours = { $where } is not a Playledger database. It was left as it is.
    .damaged = { $where } is damaged or cut off. It was left as it is: restore a backup.
    .not-copied = No backup was written: { $cause }.
    .newer = { $where } was written by a newer Playledger. Upgrade to open it.
stored =
    .damaged = It is damaged, or from a newer Playledger: { $cause }.
    .gap = The history is broken at or just before entry { $position }. Run a verification.
    .newer = Entry { $position } has format { $found }, and this version of Playledger reads { $known }. Upgrade Playledger.
    .unknown = Entry { $position } holds something that this version of Playledger does not know: { $cause }.
    .unknown-game = This version of Playledger does not know the game “{ $game }”.
flaw =
    .at = Entry { $position } of { $timeline }: { $cause }
    .missing = It is missing.
    .position = It is missing or out of order: entry { $found } stands in its place.
    .hash = It has been altered: it does not match its hash.
    .chain = It does not follow from the entry before it.
    .base = It builds on a position, or is of a kind, that cannot stand there.
    .commitment = The game, pack or seed is not the one that it commits to.
    .invalid = It leaves the game in an impossible state ({ $what }).
    .fold = Its events do not fit the position before it.
export =
    .blank-lines = More than { $most } blank lines in a row end here.
    .line = Line { $line }: { $cause }
    .field = { $field }: { $cause }
    .not-an-export = This is not the header of a Playledger export.
    .long-line = The line is longer than { $most } bytes.
    .cut-off = The file is cut off here: it has no trailer.
    .count = The header promises { $promised } entries, and the file has { $found }.
    .digest = The header or this trailer has been altered: the checksum differs.
    .head = The header names another last entry for “{ $name }” than the file has.
    .timelines = The header's timelines do not make a tree that starts at main.
    .member-ids = They are numbered m1, m2 and so on.
    .no-secrets = This export has no seed or pack, so it can be verified but not imported. Ask an owner for theirs.
input =
    .not-between = It must be from { $least } to { $most }.
    .not-an-object = It must be a JSON object.
