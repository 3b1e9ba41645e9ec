// Package present shows the inputs of contracts, and prose, to a person. The
// catalogue and the tester share it.
package present

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/play/gridgame"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A Picture is where an input leads, by Referee's own rules.
type Picture struct {
	// Rows are those of a board, top first, with '.' for what is empty. A score has none.
	Rows []string
	// Marked names the squares or cells to look at.
	Marked []string
	// Caption says whose turn it is.
	Caption string

	verdict ruling.Verdict
}

// Of pictures an input, and marks the moves among the mismatches.
// An input that is outside its contract has an empty picture.
func Of(c *contract.Contract, input json.RawMessage, mismatches []contract.Mismatch) Picture {
	if c.TakesLine() {
		return ofLine(contract.LineIn(input), mismatches)
	}
	switch c {
	case contract.UCIMove.Contract:
		in, _ := contract.UCIMove.Decode(input)
		return Picture{Rows: chessRows(func(square chess.Square) byte { return (in.Board[square.String()] + ".")[0] })}
	case contract.TennisGame.Contract:
		points, _ := contract.TennisGame.Decode(input)
		return ofRecord(record.Record{Game: "tennis", Play: pointsOfTheGame(points)})
	case contract.TennisMatch.Contract, contract.RacketMatch.Contract:
		in, _ := contract.TennisMatch.Decode(input) // both take rallies
		return ofRecord(record.Record{Game: cmp.Or(in.Game, "tennis"), Rules: in.Rules, Play: in.Play})
	case contract.TicTacToe.Contract:
		rows, _ := contract.TicTacToe.Decode(input)
		return ofRecord(record.Record{Game: "tictactoe", From: strings.Join(rows, "/")})
	}
	in, _ := contract.GridGame.Decode(input)
	return ofRecord(record.Record{Game: in.Game, Rules: in.Rules, Play: in.Play})
}

// pointsOfTheGame cuts the input of tennis-game where that contract stops scoring.
func pointsOfTheGame(points string) string {
	for i, point := range points {
		score, _ := contract.TennisGame.Rules(points[:i]) // it answers every string
		if strings.HasPrefix(score, "game") || point != 'A' && point != 'B' {
			return points[:i]
		}
	}
	return points
}

func ofLine(line contract.Line, mismatches []contract.Mismatch) Picture {
	position, err := line.Position()
	if err != nil {
		return Picture{}
	}
	setup := line.Setup()
	picture := Picture{
		Rows:    chessRows(func(square chess.Square) byte { return setup.Board[square].Letter() }),
		Caption: setup.Turn.String() + " to move",
		verdict: ruling.Verdict{Game: cmp.Or(line.Variant, "chess"), State: position.FEN()},
	}
	for _, mismatch := range mismatches {
		if (mismatch.Kind == contract.Extra || mismatch.Kind == contract.Missing) && len(mismatch.Value) >= 4 {
			picture.Marked = append(picture.Marked, mismatch.Value[:2], mismatch.Value[2:4])
		}
	}
	return picture
}

func chessRows(letter func(chess.Square) byte) (rows []string) {
	for rank := 7; rank >= 0; rank-- {
		row := make([]byte, 8)
		for file := range row {
			row[file] = letter(chess.SquareAt(file, rank))
		}
		rows = append(rows, string(row))
	}
	return rows
}

func ofRecord(record record.Record) Picture {
	picture := Picture{verdict: judge.Record(record, judge.Options{}).Verdict}
	if detail, ok := picture.verdict.Detail.(*gridgame.Detail); ok {
		picture.Rows, picture.Marked = strings.Split(picture.verdict.State, "/"), []string{detail.Last}
	}
	return picture
}

// Draw returns whole lines that are safe for a terminal.
func (p Picture) Draw(style draw.Style) string {
	switch {
	case p.Caption != "":
		return draw.Fault(&p.verdict, &ruling.Fault{State: p.verdict.State, Squares: p.Marked}, style)
	case p.verdict.Game != "" || p.Rows == nil:
		return draw.Verdict(&p.verdict, style)
	}
	// Package draw shows only legal positions, and the board of uci-move need not be one.
	var board strings.Builder
	for i, row := range p.Rows {
		fmt.Fprintf(&board, "%d  %s\n", 8-i, text.Safe(strings.Join(strings.Split(row, ""), "  ")))
	}
	return board.String() + "   a  b  c  d  e  f  g  h\n"
}
