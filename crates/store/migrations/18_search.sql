-- The index by which records are searched. All of it follows from the records, so a change to its
-- layout or its terms is a migration that empties these tables and notes every record again.

-- A note for each change to a record that the index does not show yet, as in `uncounted`.
CREATE TABLE unindexed (
    added BIGINT NOT NULL,
    record TEXT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (added, record, revision)
);
INSERT INTO unindexed SELECT added, id, revision FROM records;

-- The records that were added from first_added to last_added. One that is not live is being
-- written, or has been replaced.
CREATE TABLE index_volumes (
    id BIGINT PRIMARY KEY,
    is_live BIGINT NOT NULL,
    first_added BIGINT NOT NULL,
    last_added BIGINT NOT NULL,
    records BIGINT NOT NULL,
    is_full BIGINT NOT NULL
);

-- A volume's catalogue, and its records for each of the terms of one bucket.
CREATE TABLE index_pages (
    id BIGINT PRIMARY KEY,
    page BYTEA NOT NULL
);

-- One row, which names the only volume that may be written.
CREATE TABLE indexing (
    id BIGINT PRIMARY KEY,
    draft BIGINT NOT NULL
);
