"""What a user can take away: documents, whole hearings and regression scripts."""
