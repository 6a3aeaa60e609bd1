"""The rules, a file for each topic. Importing a file enters its rules in the rulebook."""

from domain.core.filing import import_modules_of

import_modules_of(__name__)
