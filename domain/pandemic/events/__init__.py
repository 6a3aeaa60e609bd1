"""The facts of a campaign of Pandemic, each with how it changes the state."""

from domain.core.filing import import_modules_of

import_modules_of(__name__)
