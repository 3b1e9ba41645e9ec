package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// start reads a line's FEN. Package chess checks it, and reads what no step does.
func (c *Chess) start(line contract.Line) (*Game, error) {
	checked, err := contract.Line{Variant: line.Variant, FEN: line.FEN}.Game()
	if err != nil {
		return nil, err
	}
	position := checked.Position()
	board := Board{Turn: position.Turn(), Rights: position.CastlingRooks(), Chess960: line.Variant == contract.Chess960}
	for square := range position.Occupied().All() {
		board.Squares[square] = position.PieceAt(square)
	}
	fields := strings.Fields(line.FEN)
	if len(fields) < 6 {
		fields = strings.Fields(position.FEN())
	}
	board.Rights, board.EnPassant, board.Clock = c.ReadRights(&board, fields[2]), c.ReadEnPassant(fields[3]), c.ReadClock(fields[4])
	return &Game{FirstNumber: position.MoveNumber(), Boards: append(make([]Board, 0, len(line.Moves)+1), board)}, nil
}

func readEnPassant(field string) chess.SquareSet {
	if square, ok := chess.ParseSquare(field); ok {
		return square.Set()
	}
	return 0
}

// Owner returns the side on whose back rank a square lies.
func Owner(square chess.Square) chess.Color { return chess.Color(square.Rank() / 7) }

// Wing writes a rook's castling right as one of KQkq.
func (b *Board) Wing(rook chess.Square) string {
	if king := b.All(chess.King) & b.Pieces(Owner(rook)); rook > king.First() {
		return letter(Owner(rook), chess.King)
	}
	return letter(Owner(rook), chess.Queen)
}

// IsInner reports whether another rook of the same side stands further out on a rook's wing.
func (b *Board) IsInner(rook chess.Square) bool {
	side := Owner(rook)
	for other := range (b.All(chess.Rook) & b.Pieces(side) & HomeRank(side)).All() {
		if king := (b.All(chess.King) & b.Pieces(side)).First(); other != rook && Span(king, other).Has(rook) {
			return true
		}
	}
	return false
}

// WriteRight writes a castling right as in X-FEN: by its wing, or for an inner rook by its file.
func (b *Board) WriteRight(rook chess.Square) string {
	switch file := rook.String()[:1]; {
	case !b.IsInner(rook):
		return b.Wing(rook)
	case Owner(rook) == chess.White:
		return strings.ToUpper(file)
	default:
		return file
	}
}

func (c *Chess) fen(g *Game) string {
	b := g.now()
	rights, enPassant := "", "-"
	for _, side := range []chess.Color{chess.White, chess.Black} {
		for _, rook := range slices.Backward(slices.Collect((b.Rights & HomeRank(side)).All())) {
			rights += c.WriteRight(b, rook)
		}
	}
	if usable := b.Identity().EnPassant; usable != 0 {
		enPassant = usable.First().String()
	}
	return fmt.Sprintf("%s %c %s %s %d %d", b.placement(), "wb"[b.Turn], cmp.Or(rights, "-"), enPassant, b.Clock, c.MoveNumber(g))
}

func (b *Board) placement() string {
	ranks := make([]string, 8)
	for square, piece := range b.Squares {
		ranks[7-square/8] += string(rune(piece.Letter()))
	}
	placement := strings.Join(ranks, "/")
	for empty := 8; empty > 0; empty-- {
		placement = strings.ReplaceAll(placement, strings.Repeat(".", empty), strconv.Itoa(empty))
	}
	return placement
}
