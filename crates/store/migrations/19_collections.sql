CREATE TABLE collections (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    is_shared BIGINT NOT NULL,
    -- Microseconds since 1970.
    added BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    title TEXT NOT NULL,
    -- Its title and those of its chapters, as a search compares them.
    headings TEXT NOT NULL,
    bytes BIGINT NOT NULL,
    -- JSON: [{"title", "records": [ID]}]. A deleted record keeps its place, since it may come back.
    chapters TEXT NOT NULL
);
CREATE INDEX collections_by_owner ON collections (owner, title);
CREATE INDEX collections_as_added ON collections (added);

-- The record that each reader opened last.
CREATE TABLE reading_places (
    collection_id TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    record_id TEXT NOT NULL,
    PRIMARY KEY (collection_id, user_id)
);
CREATE INDEX places_by_reader ON reading_places (user_id);
