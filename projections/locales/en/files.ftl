# What can be wrong with a request's body, a pack or an export.

input =
    .nul = It holds a NUL character.
    .too-long = It is longer than { $most } characters.
    .too-large = It is larger than { $most }.
    .too-deep = It is nested more than { $most } levels deep.
    .missing-field = This field is required.
    .unknown-field = There is no such field.
    .wrong-value = { $detail }.
    .not-json = It is not valid JSON: { $detail }.
    .one-of = Give exactly one of { $fields }.
    .blank = It must not be blank.
file =
    .bad-gzip = The gzip data is damaged or cut off.
    .too-large = The file is larger than { $most } bytes.
    .not-utf8 = Line { $line } is not UTF-8. Save the file as UTF-8.
    .newer = It has format { $found }, and this version of Playledger reads up to { $known }. Upgrade Playledger.
pack =
    .not-toml = It is not valid TOML: { $detail }.
    .one-of = It is missing or not allowed. What is allowed: { $options }.
    .bad-id = “{ $id }” is not an id: use up to 60 lower-case letters, digits and hyphens.
    .unknown = The pack defines nothing called “{ $id }”.
    .misspelt = The pack defines nothing called “{ $id }”. Did you mean “{ $nearest }”?
    .missing-translation = This translation is missing.
    .duplicate = “{ $id }” is defined twice.
    .shipped = “{ $id }” is the id of a pack that ships with Playledger. Choose another.
