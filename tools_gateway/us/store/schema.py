"""The jurisdiction's tables. Append migrations; a released one never changes."""

SEARCHED = {
    "us_provisions": ("heading", "context", "text"),
    "us_decisions": ("name", "full_name"),
    "us_opinions": ("text",),
    "us_publications": ("title", "text"),
}


def _search_index(table: str, *columns: str) -> tuple[str, ...]:
    """A full-text index over a table whose rows are inserted and deleted, never updated.

    New rows are indexed together at the end of an import, which is several times faster than one by one.
    """
    names, old = ", ".join(columns), ", ".join(f"old.{column}" for column in columns)
    index = f"{table}_search"
    return (
        f"CREATE VIRTUAL TABLE {index} USING fts5({names}, content={table}, content_rowid=id, tokenize=porter)",
        f"CREATE TRIGGER {table}_removed AFTER DELETE ON {table}"
        f" WHEN EXISTS (SELECT 1 FROM {index}_docsize WHERE id = old.id) BEGIN"
        f" INSERT INTO {index} ({index}, rowid, {names}) VALUES ('delete', old.id, {old}); END",
    )


MIGRATIONS = (
    (
        """CREATE TABLE us_editions (
            id INTEGER PRIMARY KEY, code TEXT NOT NULL, title TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL,
            as_of TEXT, since TEXT, complete INTEGER NOT NULL, UNIQUE (code, title, key))""",
        """CREATE TABLE us_provisions (
            id INTEGER PRIMARY KEY, edition INTEGER NOT NULL REFERENCES us_editions, origin TEXT NOT NULL,
            unit TEXT NOT NULL, section TEXT NOT NULL, first_key TEXT NOT NULL, last TEXT, last_key TEXT,
            changed TEXT, status TEXT NOT NULL, heading TEXT NOT NULL, context TEXT NOT NULL, credit TEXT NOT NULL,
            text TEXT NOT NULL, notes BLOB NOT NULL)""",
        "CREATE INDEX us_provisions_place ON us_provisions (edition, unit, first_key)",
        "CREATE INDEX us_provisions_range ON us_provisions (edition, last_key) WHERE last_key IS NOT NULL",
        "CREATE INDEX us_provisions_origin ON us_provisions (edition, origin, changed)",
        *_search_index("us_provisions", "heading", "context", "text"),
        # What the tables of contents of an edition that comes as many files promise, to tell when it is whole.
        """CREATE TABLE us_listed (edition INTEGER NOT NULL REFERENCES us_editions, key TEXT NOT NULL,
            in_title_table INTEGER NOT NULL, PRIMARY KEY (edition, key, in_title_table)) WITHOUT ROWID""",
        """CREATE TABLE us_popular_names (name TEXT NOT NULL, title TEXT NOT NULL, section TEXT NOT NULL,
            amending INTEGER NOT NULL, PRIMARY KEY (name, title, section)) WITHOUT ROWID""",
        "CREATE INDEX us_popular_names_place ON us_popular_names (title, section)",
        """CREATE TABLE us_decisions (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, source TEXT NOT NULL, name TEXT NOT NULL,
            full_name TEXT NOT NULL, decided TEXT NOT NULL, court TEXT NOT NULL, court_id TEXT NOT NULL,
            docket TEXT NOT NULL, last_page INTEGER, shares_page INTEGER NOT NULL, ocr INTEGER NOT NULL, url TEXT)""",
        "CREATE INDEX us_decisions_docket ON us_decisions (docket) WHERE docket != ''",
        *_search_index("us_decisions", "name", "full_name"),
        """CREATE TABLE us_cites (decision INTEGER NOT NULL REFERENCES us_decisions ON DELETE CASCADE,
            position INTEGER NOT NULL, volume TEXT NOT NULL, reporter TEXT NOT NULL, letters TEXT NOT NULL,
            page TEXT NOT NULL, number INTEGER, PRIMARY KEY (decision, position)) WITHOUT ROWID""",
        "CREATE INDEX us_cites_page ON us_cites (letters, volume, number)",
        """CREATE TABLE us_opinions (id INTEGER PRIMARY KEY,
            decision INTEGER NOT NULL REFERENCES us_decisions ON DELETE CASCADE,
            kind TEXT NOT NULL, author TEXT NOT NULL, text TEXT NOT NULL)""",
        "CREATE INDEX us_opinions_decision ON us_opinions (decision)",
        *_search_index("us_opinions", "text"),
        """CREATE TABLE us_whole_volumes (letters TEXT NOT NULL, volume TEXT NOT NULL, reporter TEXT NOT NULL,
            PRIMARY KEY (letters, volume)) WITHOUT ROWID""",
        """CREATE TABLE us_citing (cited TEXT NOT NULL, citing TEXT NOT NULL, PRIMARY KEY (cited, citing))
            WITHOUT ROWID""",
        """CREATE TABLE us_overrulings (overruled TEXT NOT NULL, name TEXT NOT NULL, year INTEGER, by TEXT NOT NULL,
            by_year INTEGER, in_part INTEGER NOT NULL, PRIMARY KEY (overruled, by)) WITHOUT ROWID""",
        """CREATE TABLE us_publications (
            id INTEGER PRIMARY KEY, reporter TEXT NOT NULL, number TEXT NOT NULL, volume TEXT NOT NULL,
            first_page INTEGER NOT NULL, last_page INTEGER NOT NULL, title TEXT NOT NULL, type TEXT NOT NULL,
            agency TEXT NOT NULL, published TEXT NOT NULL, abstract TEXT NOT NULL, text TEXT NOT NULL,
            UNIQUE (reporter, number))""",
        "CREATE INDEX us_publications_page ON us_publications (reporter, volume, first_page)",
        *_search_index("us_publications", "title", "text"),
    ),
)
