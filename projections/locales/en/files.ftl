# What can be wrong with a request's body, a pack or an export.

input =
    .nul = It holds a NUL character.
    .too-long = It is longer than { $most } characters.
    .too-large = It is larger than { $most }.
    .too-deep = It is nested more than { $most } levels deep.
    .missing-field = This field is required.
    .only-with = Here it works only together with { $other }.
    .repeated = It may be given only once.
    .repeated-too-often = It may be given at most { $most } times.
    .unknown-field = There is no such field.
    .wrong-value = { $detail }.
    .most-characters = Use at most { $value } characters.
    .most-items = Give at most { $value } of these.
    .least-items = Give at least { $value } of these.
    .at-most = This can be { $value } at most.
    .at-least = This must be at least { $value }.
    .wrong-form = It does not have the form { $value }.
    .not-allowed = { $value } is not one of the values that it takes.
    .wrong-type = It is of the wrong kind. It takes { $types }.
    .type = { $type ->
        [str] text
        [int] whole numbers
        [float] numbers
        [bool] true or false
        [array] lists
        [object] objects
       *[other] { $type }
    }
    .not-json = It is not valid JSON: { $detail }.
    .one-of = Give exactly one of { $fields }.
    .not-an-id = Use up to { $most } lower-case letters, digits and hyphens, and start with a letter or digit.
    .not-among = Choose among { $options }, with commas between.
    .blank = It must not be blank.
    .unknown-type = No command or event has this type.
    .misspelt-type = No command or event has this type. Did you mean “{ $nearest }”?
file =
    .bad-gzip = The gzip data is damaged or cut off.
    .too-large = The file is larger than { $most } bytes.
    .not-utf8 = Line { $line } is not UTF-8. Save the file as UTF-8.
    .newer = It has format { $found }, and this version of Playledger reads up to { $known }. Upgrade Playledger.
pack =
    .no-files = The folder has no .toml files.
    .not-toml = It is not valid TOML: { $detail }.
    .no-quotes = It is a number, so write it without quotation marks: { $value }.
    .one-of = It is missing or not allowed. What is allowed: { $options }.
    .bad-id = “{ $id }” is not an id: use up to 60 lower-case letters, digits and hyphens.
    .unknown = The pack defines nothing called “{ $id }”.
    .misspelt = The pack defines nothing called “{ $id }”. Did you mean “{ $nearest }”?
    .missing-translation = This translation is missing.
    .duplicate = “{ $id }” is defined twice.
    .shipped = “{ $id }” is the id of a pack that ships with Playledger. Choose another.
