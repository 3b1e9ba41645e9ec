package arbiter

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/engine/arbiter/journal"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write"
)

// Resumes reports whether the same command, run again, would play only the games that are missing.
func (c *Config) Resumes() bool { return !c.Worker && !c.Afresh && !c.Output.Games.Replace }

// resume counts the games of this match that have been played, and takes up their seed.
// It refuses a match whose games have the id that an earlier release gave it.
func (m *Match) resume(ctx context.Context, releasedID string) error {
	if m.Played = m.Earlier.Played(); m.Played > 0 {
		m.Table.Carry(m.Earlier, m.Players[0].Name, m.Players[1].Name)
		m.assigned = m.Played
	}
	if !m.Resumes() {
		return nil
	}
	if earlier := m.temporaryFile(releasedID); m.Output.Games.Path == "" && regularFile(earlier) != nil {
		return earlierRelease(earlier)
	}
	if err := m.games.Cut(m.torn()); err != nil || m.games.Size() == 0 {
		return err
	}
	others := 0
	err := readGames(ctx, files.Find([]string{m.File}, nil), func(result *read.Result, game *record.Record) error {
		if !result.Valid {
			return nil // the file may hold other games, which are not this match's to judge
		}
		switch id := game.Tags.Get(tagMatch); {
		case id == releasedID:
			return earlierRelease(m.File)
		case id == m.id && game.Tags.Get("PlyCount") == strconv.Itoa(result.Events):
			m.countSaved(game)
		case id != m.id && game.Tags.Get(tagLead) == m.Players[0].Name:
			others++
		}
		return nil
	})
	if others > 0 && m.Played == 0 {
		const note = "%s has %s of %s with other settings or other engines; a new match starts after them"
		m.Notes = append(m.Notes, fmt.Sprintf(note, m.File, text.Count(others, "game"), m.Players[0].Name))
	}
	return err
}

func earlierRelease(file string) error {
	return fmt.Errorf("%s has games of this match from an earlier release, which ordered openings and started clocks "+
		"differently, and did not record what runs behind a wrapper; finish it with that release, "+
		"or change -event or -pgnout to start afresh", file)
}

func (m *Match) countSaved(game *record.Record) {
	if seed, err := strconv.ParseUint(game.Tags.Get(tagSeed), 10, 64); err == nil {
		m.Book.Seed = seed
	}
	number, _ := strconv.Atoi(game.Tags.Get(tagNumber))
	if number > m.assigned && number <= m.Total && !m.saved[number] && count(m.Table, game) == nil {
		m.saved[number] = true
		m.Played++
	}
}

// torn returns the test for a record of this match that was only partly written.
func (m *Match) torn() journal.Torn {
	if m.isChess() {
		return journal.TornPGN(m.headerStarts())
	}
	line := string(write.AppendJSONLine(nil, &record.Record{Game: m.Game, ID: m.id}))
	before, _, _ := strings.Cut(line, m.id)
	return journal.TornJSON(before + m.id)
}
