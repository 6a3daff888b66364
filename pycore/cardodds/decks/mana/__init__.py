"""The chance that a Magic deck can pay for its spells. docs/casting.md has the model."""
