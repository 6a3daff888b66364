"""Hand histories, one by one and as a session."""

PUBLIC = ("history", "session")
INTERNAL = ("file_text", "moment", "review_spot")
