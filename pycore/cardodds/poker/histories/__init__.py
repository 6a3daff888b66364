"""Hand histories: text is split into hands, each read into a record, and the record played."""
