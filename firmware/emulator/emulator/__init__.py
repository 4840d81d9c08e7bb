"""A MakeCode Arcade handheld around Unicorn's Cortex-M4, strict about how it is driven."""
