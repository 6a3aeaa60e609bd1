"""The facts of a campaign, a file for each part of the table."""
