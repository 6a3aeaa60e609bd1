"""The entry to Playledger. In a wheel, all the other folders are inside this one."""
