-- 1 while the password is one that was handed out on a card, which its maker may have kept.
ALTER TABLE users ADD COLUMN has_card BIGINT NOT NULL DEFAULT 0;
UPDATE users SET has_card = 1 WHERE id IN (SELECT user_id FROM pupils WHERE is_managed = 1);
