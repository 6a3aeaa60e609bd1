"""The rules, a file for each topic. Importing a file enters its rules in the rulebook."""

from domain.core.filing import import_modules_of
from domain.winter.rules.book import RULES

__all__ = ["RULES"]

import_modules_of(__name__)
