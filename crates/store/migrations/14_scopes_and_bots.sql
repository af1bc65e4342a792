-- The names of all that a token may do, with spaces between. Null for one that has no limit.
ALTER TABLE tokens ADD COLUMN scopes TEXT;

-- A bot's name, and its key, begin with the title BOT.
ALTER TABLE users ADD COLUMN is_bot BIGINT NOT NULL DEFAULT 0;
