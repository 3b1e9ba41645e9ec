package live

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	forms "github.com/referee/referee/internal/write"
	"github.com/referee/referee/ruling"
)

// A Format is a way to write a match as a record, and its file's extension.
type Format string

// The formats. PGN is for chess alone.
const (
	PGN       Format = "pgn"
	JSONLines Format = "jsonl"
	CSV       Format = "csv"
)

// MaxExport is the most matches that are saved as one file.
const MaxExport = 10_000

// A File holds records that `referee check` reads. Its Name has no extension.
type File struct {
	Name    string
	Format  Format
	Content []byte
}

func (s *Snapshot) isChess() bool { return s.kind.Family == games.Chess }

// Export writes the line of play that stands. With no format, it is PGN for chess, and otherwise JSON lines.
func (s *Snapshot) Export(form Format) (File, error) {
	if s.isChess() {
		form = cmp.Or(form, PGN)
	}
	return export([]*Snapshot{s}, cmp.Or(form, JSONLines), titleOf(s.stored))
}

// ExportAll writes the matches that are not archived, in their order of play. PGN takes only those of chess.
func (s *Service) ExportAll(ctx context.Context, form Format) (File, error) {
	matches, next, err := s.List(ctx, Filter{Query: store.Query{Limit: MaxExport}})
	if err != nil {
		return File{}, err
	}
	if next != "" {
		return File{}, ruling.Errorf(ruling.LimitExceeded,
			"one file holds at most %d matches: archive the older ones", MaxExport)
	}
	if form == PGN {
		matches = slices.DeleteFunc(matches, func(m *Snapshot) bool { return !m.isChess() })
	}
	slices.SortFunc(matches, func(a, b *Snapshot) int { return cmp.Compare(a.stored.Order, b.stored.Order) })
	return export(matches, form, "matches")
}

func export(matches []*Snapshot, form Format, title string) (file File, err error) {
	day := time.Now()
	records := make([]record.Record, len(matches))
	for i, match := range matches {
		if form == PGN && !match.isChess() {
			return file, ruling.Errorf(BadRequest, "PGN is for chess: ask for jsonl or csv")
		}
		records[i], day = match.record(form, time.Local), match.day(time.Local)
	}
	file = File{Name: day.Format(time.DateOnly) + " " + title, Format: form}
	switch form {
	case CSV:
		var table bytes.Buffer
		err = forms.RecordTable(&table, records)
		file.Content = table.Bytes()
	case JSONLines:
		for i := range records {
			file.Content = forms.AppendJSONLine(file.Content, &records[i])
		}
	default:
		for i := 0; i < len(records) && err == nil; i++ {
			file.Content, err = forms.AppendPGN(file.Content, records[i])
		}
	}
	return file, err
}

// record returns the line of play that stands, with all that is known of the match as its tags.
func (s *Snapshot) record(form Format, zone *time.Location) record.Record {
	played := s.replayTo(s.Seq()).game
	claimed := played.Record()
	claimed.ID, claimed.Players = s.ID(), s.stored.Players
	score := ""
	if match, isRacket := played.(*racketgame.Game); isRacket && s.played {
		score = match.Verdict().State
	} else if s.outcome.Reason == Bye {
		score = string(Bye)
	} else if s.outcome.Over() {
		score = string(record.ScoreOf(s.outcome, s.kind.Sides))
	}
	if s.isChess() && s.played && s.outcome.Over() {
		claimed.Play = strings.TrimSpace(claimed.Play + " " + score)
	}
	claimed.Tags = claimed.Tags.With("Date", s.day(zone).Format("2006.01.02")).With("Round", s.stored.Round)
	if s.isChess() && s.outcome.Status == ruling.Won && s.outcome.Reason == "" {
		// Without this tag, a result from paper would be read back as a resignation.
		claimed.Tags = claimed.Tags.With("Termination", "unknown")
	}
	if form == PGN {
		claimed.Tags = claimed.Tags.With("Board", s.stored.Court)
	} else {
		claimed.Tags = claimed.Tags.With("Court", s.stored.Court).With("Start", s.stored.Start).With("Score", score)
		claimed.Tags = claimed.Tags.With("Label", s.stored.Label)
	}
	return claimed
}

// day returns the date of a match's first rally or move, or else the date for which it was planned.
// A result from paper may be typed a day late, so it counts only where there is no plan.
func (s *Snapshot) day(zone *time.Location) time.Time {
	start, _ := parseStart(s.stored.Start) // checked when it was stored
	planned, err := time.Parse(time.DateOnly, start.date)
	switch {
	case err == nil && (s.Seq() == 0 || isFromPaper(s.events[0].Key, s.events[0].Event)):
		return planned
	case s.Seq() > 0:
		return s.events[0].At.In(zone)
	}
	return s.stored.Created.In(zone)
}
