-- The records that their owners have deleted and may still bring back: the columns of `records`,
-- and when each was deleted, in microseconds since 1970.
CREATE TABLE binned_records (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    owner TEXT NOT NULL,
    copy_of TEXT,
    is_shared BIGINT NOT NULL,
    added BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    first_user TEXT,
    second_user TEXT,
    first_level BIGINT,
    second_level BIGINT,
    first_style TEXT,
    second_style TEXT,
    game TEXT NOT NULL,
    result TEXT,
    termination TEXT,
    day BIGINT NOT NULL,
    title TEXT,
    event TEXT,
    first_name TEXT,
    second_name TEXT,
    first_term BIGINT NOT NULL,
    second_term BIGINT NOT NULL,
    event_term BIGINT NOT NULL,
    plies BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    moves_fingerprint TEXT,
    deleted BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX binned_by_owner ON binned_records (owner, deleted, bytes);
CREATE INDEX binned_by_age ON binned_records (deleted);
CREATE INDEX binned_by_first ON binned_records (first_term);
CREATE INDEX binned_by_second ON binned_records (second_term);
CREATE INDEX binned_by_event ON binned_records (event_term);

-- What a record was before its latest edits. It has two stacks, one to undo and one to redo, and
-- the top of each is its highest revision.
CREATE TABLE record_versions (
    record_id TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    -- 'undo' or 'redo'.
    stack TEXT NOT NULL,
    owner TEXT NOT NULL,
    -- Microseconds since 1970.
    replaced BIGINT NOT NULL,
    first_user TEXT,
    second_user TEXT,
    first_level BIGINT,
    second_level BIGINT,
    first_style TEXT,
    second_style TEXT,
    bytes BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (record_id, revision)
);
CREATE INDEX versions_by_owner ON record_versions (owner, replaced, bytes);
CREATE INDEX versions_by_age ON record_versions (replaced);
