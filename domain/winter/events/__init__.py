"""The facts of a campaign, a file for each part of the table."""

from domain.core.filing import import_modules_of

import_modules_of(__name__)
