pocket =
    .not-downloaded = This part of Playledger is not on this device yet. Connect to the internet, and try again.
