// Package rif reads the database of the Renju International Federation.
package rif

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// The database of the Renju International Federation is XML. Tables of rules, players
// and tournaments come first, and then games that refer to them by id.

// A rifElement is a game, or a row of one of the tables.
type rifElement struct {
	ID         string  `xml:"id,attr"`
	Name       string  `xml:"name,attr"`
	Surname    string  `xml:"surname,attr"`
	Category   string  `xml:"category,attr"`
	Start      string  `xml:"start,attr"`
	Rule       string  `xml:"rule,attr"`
	Tournament string  `xml:"tournament,attr"`
	Round      string  `xml:"round,attr"`
	Black      string  `xml:"black,attr"`
	White      string  `xml:"white,attr"`
	Result     string  `xml:"bresult,attr"`
	Moves      *string `xml:"move"`
}

// maxRIFTables is the most bytes that those tables may have, since they are held in memory.
const maxRIFTables = 32 << 20

var rifFile = lazy.Regexp(`(?s)^\s*<.*(<game\s[^>]*bresult=|RenjuNet)`)

// Read reads the games, and holds the tables that they refer to in memory.
func Read(in *read.Input) error {
	looksLikeRIF := bytes.Contains(in.Head, []byte("<database")) && rifFile().Match(in.Head)
	if in.Extension() != ".rif" && !looksLikeRIF {
		return read.ErrOtherFormat
	}
	source := in.Track()
	decoder := xml.NewDecoder(source)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity // names hold bare ampersands
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	rows, held, hasGames := map[string]rifElement{}, 0, false
	for {
		offset := decoder.InputOffset()
		source.From(offset)
		token, err := decoder.Token()
		start, _ := token.(xml.StartElement)
		var element rifElement
		switch kind := start.Name.Local; kind {
		case "games":
			hasGames = true
		case "rule", "player", "tournament":
			err = decoder.DecodeElement(&element, &start)
			rows[kind+element.ID] = element
			held += int(decoder.InputOffset()-offset) + read.RecordOverhead
			if held > maxRIFTables {
				err = fmt.Errorf("its players and tournaments pass the limit of %d MiB", maxRIFTables>>20)
			}
		case "game":
			hasGames, err = true, decoder.DecodeElement(&element, &start)
			if err == nil {
				written := source.From(offset)
				written.Text = written.Text[:decoder.InputOffset()-offset]
				record := element.record(rows, in.Options.Defaults.Game)
				err = in.AddRecord(written, func(written text.Passage, options *read.Options) judge.Judged {
					return judgeRIF(record, element.Moves, written, options)
				})
			}
		}
		switch {
		case errors.Is(err, io.EOF) && !hasGames:
			return errors.New("it is not a RIF database: it has no <games>")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
	}
}

// record fills in all but the play. Rule 1 and category 1 are renju.
// A rule that is in no table is that of the game given, or else renju.
func (e rifElement) record(rows map[string]rifElement, given string) (record fields.Written) {
	switch rule := rows["rule"+e.Rule]; {
	case strings.Contains(strings.ToLower(rule.Name), "gomoku"):
		record.Game = "gomoku-standard"
	case rule.Category != "1" && e.Rule != "1" && fields.IsFiveInARow(given):
		record.Game = given
	case rule.Category == "1" || rule.Category == "":
		record.Game = "renju"
	default:
		record.Game = cmp.Or(rule.Name, "rule "+e.Rule) // it is then reported as unsupported
	}
	for side, id := range [...]string{e.Black, e.White} {
		player := rows["player"+id]
		record.Players[side] = strings.TrimSpace(player.Name + " " + player.Surname)
	}
	tournament := rows["tournament"+e.Tournament]
	record.ID = e.ID
	record.Tags = record.Tags.With("Event", tournament.Name).With("EventDate", tournament.Start).With("Round", e.Round)
	record.Result = cmp.Or(map[string]string{"1": "1-0", "0.5": "1/2-1/2", "0": "0-1"}[e.Result], e.Result)
	return record
}

func judgeRIF(record fields.Written, moves *string, written text.Passage, options *read.Options) judge.Judged {
	if moves == nil {
		verdict := read.Refused(record.Game, written.Line, written.Column,
			ruling.Errorf(ruling.BadRecord, "the game has no <move> element"))
		verdict.ID = record.ID
		return verdict
	}
	placed := fields.Placed{Written: record}
	at := max(bytes.Index(written.Text, []byte("<move")), 0)
	for move := range strings.FieldsSeq(*moves) {
		found := bytes.Index(written.Text[at:], []byte(move))
		if found >= 0 {
			at += found + len(move)
		}
		offset := max(at-len(move), 0)
		if move == "--" {
			move = grid.Pass.String()
		}
		placed.Add(move, offset)
	}
	return placed.Judge(written, options)
}
