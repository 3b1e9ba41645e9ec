package replay

import (
	"bytes"

	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A WrittenMove is a word of the main line that stands where a move should.
type WrittenMove struct {
	// Text has English piece letters.
	Text         string
	Line, Column int
	// Start and End are offsets in the record's Source.
	Start, End int
	// Number is the move number before it. It is zero if there is none.
	Number WrittenNumber
}

// A WrittenNumber is a move number of the main line.
type WrittenNumber struct {
	// Ply is 1 for "1.", 2 for "1...", 3 for "2." and so on.
	Ply        int
	Start, End int
}

// MainLine scans the current record again for its moves, whether they are legal or not.
func (r *Replayer) MainLine() (moves []WrittenMove) {
	r.placeRecord()
	scanner, token := &r.rescanner, &r.rescanner.Token
	scanner.Reset(r.Source.Text, false, r.options.Letters)
	place, passed := r.Source, 0
	var number WrittenNumber
	for len(moves) < MaxPlies {
		switch kind := scanner.Next(); {
		case kind == scan.End, kind == scan.AfterResult:
			return moves
		case scanner.InVariation():
		case kind == scan.Number:
			number = WrittenNumber{Ply: 2*token.N - 1, Start: token.Start, End: token.End}
			if namesBlack(scanner.Text()) {
				number.Ply++
			}
		case kind == scan.Move, kind == scan.Unreadable:
			place, passed = place.From(token.Start-passed), token.Start
			moves = append(moves, WrittenMove{
				Text: r.options.Letters.English(text.String(scanner.Text())),
				Line: place.Line, Column: place.Column, Start: token.Start, End: token.End, Number: number,
			})
			number = WrittenNumber{}
		}
	}
	return moves
}

// namesBlack reports whether a move number ends in the dots that stand for White's move.
func namesBlack(number []byte) bool {
	return bytes.HasSuffix(number, []byte("..")) || bytes.HasSuffix(number, []byte("…"))
}

// ReportAtMove adds a fault to the current record, placed at a move of its main line, counted from 0.
func (r *Replayer) ReportAtMove(fault ruling.Fault, index int) {
	if moves := r.MainLine(); index < len(moves) {
		r.report(fault, span{r.start + moves[index].Start, r.start + moves[index].End})
	} else {
		r.ReportAtResult(fault)
	}
}
