"""Thin glue between Telegram updates and the view."""
