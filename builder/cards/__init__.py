"""Makes the card packs. Only `folder` may be imported without pycore on the path."""
