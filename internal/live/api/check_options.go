package api

import (
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/record"
)

// ReadingParameters say how to read a file. They are named after the command's flags, since messages name those.
// The type is exported because huma ignores an embedded struct that is not.
type ReadingParameters struct {
	Name      string `query:"name" default:"-" doc:"The file's name."`
	Game      string `query:"game" doc:"For records that name none."`
	Rules     string `query:"rules" doc:"For records that give none."`
	From      string `query:"from" doc:"For records that give none."`
	Strict    bool   `query:"strict" doc:"Also report irregular spellings."`
	NullMoves bool   `query:"null-moves" doc:"Let a side pass in a chess game."`
	Letters   string `query:"letters" doc:"The language of the chess piece letters."`
	Encoding  string `query:"encoding" doc:"The character set of a file that is not Unicode."`
	Play      string `query:"play-column" doc:"The column of a table that holds the moves."`

	Winner      string   `query:"winner-column" doc:"The winner's column, in a table with a rally on each row."`
	Match       []string `query:"match-column"`
	Score       []string `query:"score-columns"`
	Games       []string `query:"games-columns"`
	Sets        []string `query:"sets-columns"`
	ServerFirst bool     `query:"server-first"`
	ScoreBefore bool     `query:"score-before"`
	Server      string   `query:"server-column"`
	Set         string   `query:"set-column"`
	Order       string   `query:"order-column"`
	SkipRows    string   `query:"skip-rows"`
	Result      string   `query:"result-column" doc:"The score's column, in a table with a racket match on each row."`
}

func (p *ReadingParameters) options() (read.Options, error) {
	kind, err := games.Named(p.Game)
	if err != nil && p.Game != "" {
		return read.Options{}, err
	}
	options := read.Options{
		Defaults:   record.Record{Game: kind.Name, Rules: p.Rules, From: p.From},
		PlayColumn: p.Play,
		Judging:    judge.Options{Strict: p.Strict, NullMoves: p.NullMoves},
		Rallies: rallylog.Columns{
			Winner: p.Winner, Match: p.Match, Score: p.Score, Games: p.Games, Sets: p.Sets, ServerFirst: p.ServerFirst,
			ScoreBefore: p.ScoreBefore, Server: p.Server, Set: p.Set, Order: p.Order, Result: p.Result,
		},
	}
	options.Judging.Letters, err = scan.LettersOf(p.Letters)
	if err != nil {
		return options, badRequest("--letters: %s", err)
	}
	if p.Encoding != "" {
		if err := options.SetEncoding(p.Encoding); err != nil {
			return options, badRequest("--encoding: %s", err)
		}
	}
	if p.SkipRows != "" {
		if err := options.SetSkippedRows(p.SkipRows); err != nil {
			return options, badRequest("--skip-rows: %s", err)
		}
	}
	if err := options.CheckColumns(); err != nil {
		return options, badRequest("%s", err)
	}
	return options, nil
}
