@rem The scripts in package.json start with `exec`, so that npm's signals reach the bot. Windows has no such command.
@%*
