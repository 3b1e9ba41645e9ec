package chessgame

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

// Board describes the position for a page.
func (g *Game) Board() *play.Board {
	position := g.line.Position()
	board := &play.Board{Rows: rowsOf(position), Legal: []string{}}
	if plies := g.line.Plies(); plies > 0 {
		last := g.line.MoveAt(plies - 1)
		board.Last = slices.Compact([]string{last.From().String(), last.To().String()}) // a drop has one square
	}
	if position.IsCheck() {
		board.Marked = []string{position.Pieces(position.Turn(), chess.King).First().String()}
	}
	switch _, p := position.Unwrap(); position.Rules().Variant {
	case variant.Crazyhouse:
		board.Pockets = map[ruling.Side]string{ruling.White: p.Pocket(chess.White), ruling.Black: p.Pocket(chess.Black)}
	case variant.ThreeCheck:
		board.Checks = map[ruling.Side]int{
			ruling.White: p.ChecksGiven(chess.White), ruling.Black: p.ChecksGiven(chess.Black),
		}
	}
	if g.ending.IsSet() {
		board.Note = g.ruleOnResult().Note
	}
	if !g.Outcome().Over() {
		board.Turn, board.Claims = g.Turn(), g.line.Claims()
		for _, move := range position.LegalMoves() {
			board.Legal = append(board.Legal, anychess.UCI(position, move))
		}
	}
	return board
}

func rowsOf(position anychess.Position) []string {
	rows := make([]string, 8)
	for rank := range rows {
		var row [8]byte
		for file := range row {
			row[file] = position.PieceAt(chess.SquareAt(file, rank)).Letter()
		}
		rows[7-rank] = string(row[:])
	}
	return rows
}
