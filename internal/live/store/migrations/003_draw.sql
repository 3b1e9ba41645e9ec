-- The name by which later matches refer to this one, such as SF1.
ALTER TABLE matches ADD COLUMN label TEXT NOT NULL DEFAULT '';

-- The keys of the courts that the match was moved from, one on each line.
ALTER TABLE matches ADD COLUMN former_courts TEXT NOT NULL DEFAULT '';

-- A replaced token's hash is kept so that the organiser can undo the replacement. It allows no scoring.
ALTER TABLE matches ADD COLUMN previous_token_hash TEXT NOT NULL DEFAULT '';

ALTER TABLE courts ADD COLUMN previous_token_hash TEXT NOT NULL DEFAULT '';
