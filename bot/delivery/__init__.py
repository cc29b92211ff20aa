"""Getting updates from Telegram and replies to it, with none lost. It knows nothing of what they say."""
