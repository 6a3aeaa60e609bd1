# What a campaign's feed tells, other than entries.

feed =
    .renamed = The campaign is now called “{ $name }”.
    .archived = The campaign was archived.
    .restored = The campaign was taken out of the archive.
    .settings = The campaign's settings were saved.
    .invited = { $name } was invited.
    .revoked = { $name } no longer has access.
    .timeline-made = The timeline “{ $name }” was started.
    .timeline-archived = The timeline “{ $name }” was archived.
    .timeline-restored = The timeline “{ $name }” was brought back.
    .timeline-retitled = The timeline “{ $was }” is now called “{ $name }”.
    .timeline-spoilers = { $allowed ->
        [yes] The timeline “{ $name }” may now show spoilers.
       *[no] The timeline “{ $name }” may no longer show spoilers.
    }
    .timeline-edited = The details of the timeline “{ $name }” were saved.
    .timeline-merged = The timeline “{ $name }” got entries from another copy.
    .member-merged = { $name } played on another copy, and is now named here.
    .reseated = The seats of { $name } were changed.
