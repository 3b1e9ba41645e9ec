package plain

import "slices"

// A Move is a move in chess.
type Move struct {
	From, To Square
	// Promotion is what a pawn becomes, or 0.
	Promotion Role
	// EnPassant is set when the move takes the pawn beside From.
	EnPassant bool
	// Castling is set when the move is one. To is then the king's target, or in Chess960 its rook.
	Castling *Castling
}

// UCI returns the move as "e2e4" or "e7e8q".
func (m Move) UCI() string {
	uci := m.From.Name() + m.To.Name()
	if m.Promotion != 0 {
		uci += string(rune(PieceOf(Black, m.Promotion)))
	}
	return uci
}

// Victim returns the square of the piece that the move takes, if it takes one.
func (m Move) Victim() Square {
	if m.EnPassant {
		return SquareAt(m.To.File(), m.From.Rank())
	}
	return m.To
}

// Captures reports whether a move takes a piece.
func (b *Board) Captures(m Move) bool { return m.Castling == nil && b.Squares[m.Victim()] != Empty }

// PieceTargets returns the squares to which a piece other than a pawn is able to move, castling apart.
func PieceTargets(b *Board, from Square) (targets []Square) {
	for to := range Square(64) {
		if !b.Squares[to].Is(b.Turn) && b.Attacks(from, to) {
			targets = append(targets, to)
		}
	}
	return targets
}

// PawnPushes returns the squares to which a pawn can advance on its file.
func PawnPushes(b *Board, from Square) (targets []Square) {
	side := b.Squares[from].Color()
	step := Square(8 * side.Forward())
	if b.Squares[from+step] == Empty {
		targets = append(targets, from+step)
	}
	unmoved := from.Rank() == side.HomeRank()+side.Forward()
	if unmoved && b.Squares[from+step] == Empty && b.Squares[from+2*step] == Empty {
		targets = append(targets, from+2*step)
	}
	return targets
}

// PawnCaptures returns the squares of the pieces that a pawn can take, en passant apart.
func PawnCaptures(b *Board, from Square) (targets []Square) {
	side := b.Squares[from].Color()
	for _, sideways := range []int{-1, 1} {
		to := SquareAt(from.File()+sideways, from.Rank()+side.Forward())
		if to != NoSquare && b.Squares[to].Is(side.Other()) {
			targets = append(targets, to)
		}
	}
	return targets
}

// Reached reports whether a piece of the side not to move is able to move to an empty square.
func (b *Board) Reached(square Square) bool {
	return slices.ContainsFunc(b.Pieces(b.Turn.Other()).List(), func(from Square) bool {
		if b.Squares[from].Role() == Pawn {
			return slices.Contains(PawnPushes(b, from), square)
		}
		return b.Attacks(from, square)
	})
}

// EnPassants returns the captures en passant of the side to move, whether or not they are legal.
func (b *Board) EnPassants() (captures []Move) {
	if b.EnPassant == NoSquare {
		return nil
	}
	for from := range Square(64) {
		if b.Squares[from] == PieceOf(b.Turn, Pawn) && b.Attacks(from, b.EnPassant) {
			captures = append(captures, Move{From: from, To: b.EnPassant, EnPassant: true})
		}
	}
	return captures
}

// Promotions returns the moves that a pawn has when it goes to the last rank.
func Promotions(m Move) (moves []Move) {
	roles := []Role{Queen, Rook, Bishop, Knight}
	for _, role := range roles {
		moves = append(moves, Move{From: m.From, To: m.To, Promotion: role})
	}
	return moves
}

// Legal judges a move that the piece is able to make. It is not asked about castling.
func Legal(b *Board, m Move) bool {
	after := b.Emptied(m.Victim())
	after.Shift(m.From, m.To)
	return after.Checkers() == 0
}

// pieceMoves returns the moves that the piece on a square is able to make, without castling or promotion.
func (steps *Chess) pieceMoves(b *Board, from Square) (moves []Move) {
	if b.Squares[from].Role() != Pawn {
		for _, to := range steps.PieceTargets(b, from) {
			moves = append(moves, Move{From: from, To: to})
		}
		return moves
	}
	for _, to := range append(steps.PawnPushes(b, from), steps.PawnCaptures(b, from)...) {
		moves = append(moves, Move{From: from, To: to})
	}
	for _, capture := range b.EnPassants() {
		if capture.From == from {
			moves = append(moves, capture)
		}
	}
	return moves
}

// Promotes reports whether a move brings a pawn to the last rank.
func (b *Board) Promotes(m Move) bool {
	return b.Squares[m.From].Role() == Pawn && m.To.Rank() == b.Turn.Other().HomeRank()
}

// legalMovesFrom returns the legal moves that start on a square.
func (steps *Chess) legalMovesFrom(b *Board, from Square) (moves []Move) {
	if from == NoSquare || !b.Squares[from].Is(b.Turn) {
		return nil
	}
	for _, m := range steps.pieceMoves(b, from) {
		switch {
		case !steps.Legal(b, m):
		case b.Promotes(m):
			moves = append(moves, steps.Promotions(m)...)
		default:
			moves = append(moves, m)
		}
	}
	if b.Squares[from].Role() == King {
		for _, c := range b.Castlings(steps.CastlingRooks(b)) {
			if steps.Unblocked(b, c) && steps.MayCastle(b, c) {
				moves = append(moves, b.castlingMove(c))
			}
		}
	}
	return moves
}

func (steps *Chess) legalMoves(b *Board) (moves []Move) {
	for from := range Square(64) {
		moves = append(moves, steps.legalMovesFrom(b, from)...)
	}
	return moves
}

// named finds a move by its name in UCI.
func named(moves []Move, uci string) (Move, bool) {
	for _, m := range moves {
		if m.UCI() == uci {
			return m, true
		}
	}
	return Move{}, false
}

// sortedUCI returns the names of moves in alphabetical order.
func sortedUCI(moves []Move) []string {
	names := []string{}
	for _, m := range moves {
		names = append(names, m.UCI())
	}
	slices.Sort(names)
	return names
}

func (steps *Chess) answerMoves(line Line) ([]string, error) {
	boards, err := steps.play(line)
	if err != nil {
		return nil, err
	}
	return sortedUCI(steps.legalMoves(last(boards))), nil
}
