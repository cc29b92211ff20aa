"""All that a user reads: Arabic wording, Solution → Report, and the renderers. It never imports telegram."""
