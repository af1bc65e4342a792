-- A digest of the address from which each person first stored a record or a style, by which the
-- people of one address share a quota.
CREATE TABLE storage_addresses (
    user_id TEXT PRIMARY KEY,
    address TEXT NOT NULL
);
CREATE INDEX storage_by_address ON storage_addresses (address);
