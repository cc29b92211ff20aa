"""The mathematics and the readers. Pure: no I/O, no Telegram, no sentence for a user."""
