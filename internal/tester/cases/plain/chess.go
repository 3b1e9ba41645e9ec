package plain

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// Chess is standard chess and Chess960. A step that is left nil is done rightly.
type Chess struct {
	// These read fields of a FEN. ReadRights is given the board with its rights read rightly.
	ReadRights    func(b *Board, field string) chess.SquareSet
	ReadEnPassant func(field string) chess.SquareSet
	ReadClock     func(field string) int

	// PawnTargets returns where a pawn can go, but for en passant.
	PawnTargets func(*Board, chess.Square) chess.SquareSet
	// Legal judges a move other than castling.
	Legal func(*Board, Move) bool
	// Promotions lists what a pawn may become by a move to the last rank.
	Promotions func(Move) []chess.Role
	// Unblocked reports whether there is room to castle, and MayCastle whether it is then safe.
	Unblocked, MayCastle func(*Board, Castling) bool
	// Castled moves the king and the rook.
	Castled func(*Board, Castling) *Board
	// RightsAfter returns the castling rights that are left after a move.
	RightsAfter func(*Board, Move) chess.SquareSet
	// ClockAfter returns the halfmove clock after a move.
	ClockAfter func(*Board, Move) int

	// Mated judges a king in check, given the legal moves.
	Mated func(*Board, []Move) bool
	// Identity returns what is compared for repetition.
	Identity func(*Board) Board
	// Threefold judges the identities of a game's positions, of which the last is now on the board.
	Threefold func(now *Board, history []Board) bool
	// Fifty reports whether a draw can be claimed by the clock.
	Fifty func(b *Board, mated bool) bool
	// Insufficient reports whether the material is too little to mate.
	Insufficient func(*Board) bool

	// Rivals returns the other pieces from which SAN must tell the one that moves.
	Rivals func(*Board, Move) chess.SquareSet
	// Origin writes what tells a piece from its rivals, of which there is at least one.
	Origin func(from chess.Square, rivals chess.SquareSet) string
	// CaptureMark writes what stands before the target: "x", "ex" for a pawn, or nothing.
	CaptureMark func(*Board, Move) string
	// Suffix writes what ends a move's SAN, given the "+" or "#" that is due, if any.
	Suffix func(m Move, sign string) string

	// WriteRight writes one castling right in a FEN.
	WriteRight func(b *Board, rook chess.Square) string
	// MoveNumber returns the last field of the FEN after a game.
	MoveNumber func(*Game) int
}

// Implementation answers the contracts whose input is a line of play.
func (c Chess) Implementation() contract.Implementation {
	useDefaults(&c, Chess{
		ReadRights:    func(b *Board, _ string) chess.SquareSet { return b.Rights },
		ReadEnPassant: readEnPassant,
		ReadClock:     number,
		PawnTargets:   (*Board).PawnTargets,
		Legal:         (*Board).Safe,
		Promotions:    func(Move) []chess.Role { return []chess.Role{chess.Queen, chess.Rook, chess.Bishop, chess.Knight} },
		Unblocked:     (*Board).Unblocked,
		MayCastle:     (*Board).SafeToCastle,
		Castled:       (*Board).Castled,
		RightsAfter:   (*Board).RightsAfter,
		ClockAfter:    (*Board).ClockAfter,
		Mated:         func(_ *Board, legal []Move) bool { return len(legal) == 0 },
		Identity:      (*Board).Identity,
		Threefold:     func(_ *Board, history []Board) bool { return Occurrences(history, history[len(history)-1]) >= 3 },
		Fifty:         func(b *Board, mated bool) bool { return b.Clock >= 100 && !mated },
		Insufficient:  (*Board).Insufficient,
		Rivals:        (*Board).Rivals,
		Origin:        Origin,
		CaptureMark:   (*Board).CaptureMark,
		Suffix:        func(_ Move, sign string) string { return sign },
		WriteRight:    (*Board).WriteRight,
		MoveNumber:    func(g *Game) int { return g.FirstNumber + g.MovesBy(chess.Black) },
	})
	return contract.Implementation{
		contract.ChessMoves.Name:  implement(&c, contract.ChessMoves, c.moveList),
		contract.ChessStatus.Name: implement(&c, contract.ChessStatus, c.status),
		contract.ChessSAN.Name:    implement(&c, contract.ChessSAN, c.sanOfMoves),
		contract.ChessFEN.Name:    implement(&c, contract.ChessFEN, c.fen),
	}
}

// implement plays a line, and answers for its end. The variants are left to the rules.
func implement[Out any](c *Chess, question contract.Of[contract.Line, Out], answer func(*Game) Out) contract.Func {
	return question.Implement(func(line contract.Line) (out Out, err error) {
		if !slices.Contains([]string{"", "chess", contract.Chess960}, line.Variant) {
			return question.Rules(line)
		}
		game, err := c.play(line)
		if err != nil {
			return out, err
		}
		return answer(game), nil
	})
}

func (c *Chess) moveList(g *Game) []string {
	names := []string{}
	for _, m := range c.legalMoves(g.now(), everywhere) {
		names = append(names, m.uci())
	}
	slices.Sort(names)
	return names
}

func (c *Chess) status(g *Game) contract.Status {
	history := make([]Board, len(g.Boards))
	for i := range history {
		history[i] = c.Identity(&g.Boards[i])
	}
	now := g.now()
	check, legal := now.Checkers() != 0, c.legalMoves(now, everywhere)
	mated := check && c.Mated(now, legal)
	return contract.Status{
		Check:        check,
		Checkmate:    mated,
		Stalemate:    !check && len(legal) == 0,
		Insufficient: c.Insufficient(now),
		Threefold:    c.Threefold(now, history),
		Fifty:        c.Fifty(now, mated),
	}
}

// Occurrences counts the boards that equal one.
func Occurrences(history []Board, board Board) (times int) {
	for i := range history {
		if history[i] == board {
			times++
		}
	}
	return times
}
