package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
)

// A Source is the earlier match from which a side comes. The zero Source is none.
type Source struct {
	Match string `json:"match,omitempty"`
	Takes string `json:"takes,omitempty" enum:"winner,loser"`
	Label string `json:"label,omitempty" doc:"Stands for the name until that is known, such as Winner of SF1."`
	Side  int    `json:"side,omitempty" doc:"The side of that match, 1 or 2, whose name has been filled in."`
	// Instead is set only once the match has started, and so keeps its players.
	Instead string `json:"instead,omitempty" doc:"Who should be playing by the results as they now stand."`
}

// Sources has a Source for each side.
type Sources [2]Source

// Value implements [driver.Valuer].
func (s Sources) Value() (driver.Value, error) {
	if s == (Sources{}) {
		return "", nil
	}
	encoded, err := json.Marshal(s)
	return string(encoded), err
}

// Scan implements [sql.Scanner].
func (s *Sources) Scan(column any) error {
	var text sql.NullString
	if err := text.Scan(column); err != nil || text.String == "" {
		return err
	}
	return json.Unmarshal([]byte(text.String), s)
}

// Followers returns the matches that take a side from the one with this id.
func (s *Store) Followers(ctx context.Context, id string) ([]string, error) {
	const query = `SELECT id FROM matches WHERE sources <> '' AND sources LIKE $1 ORDER BY queue_order`
	return collect(ctx, s.reader, scanText, query, `%"match":"`+id+`"%`)
}

// AllFollowers returns the matches that take a side from any other, and are not archived.
func (s *Store) AllFollowers(ctx context.Context) ([]string, error) {
	const query = `SELECT id FROM matches WHERE sources <> '' AND NOT archived ORDER BY queue_order`
	return collect(ctx, s.reader, scanText, query)
}

func scanText(rows *sql.Rows) (text string, err error) {
	err = rows.Scan(&text)
	return text, err
}
