"""How a witness who knows only plain papers answers an advocate's own words."""
