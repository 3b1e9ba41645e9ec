package probe

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// A moveGroup is moves in UCI that test one rule. Its weight says how often to choose from it.
type moveGroup struct {
	weight int
	moves  []string
}

// nearMoves holds the legal moves of a position and those that are nearly legal, grouped by the rule that they test.
type nearMoves struct {
	board         chess.Setup
	occupied, own chess.SquareSet
	legal         []string

	// Each of these may hold both legal and illegal moves.
	castlings, enPassant, promotions, drops []string
	// These are illegal. An unsafe move follows the way that its piece moves, but is barred by a check or a variant.
	unsafe, unsafeForKing, pawnMoves, blocked, wrongShape, wrongSide []string
}

// movesNear takes a legal line.
func movesNear(line contract.Line) *nearMoves {
	position, _ := line.Position()
	n := &nearMoves{board: line.Setup(), occupied: position.Occupied(), legal: contract.MovesOf(position)}
	for role := chess.Pawn; role <= chess.King; role++ {
		n.own |= position.Pieces(n.board.Turn, role)
	}
	for from := range n.occupied.All() {
		switch piece := n.board.Board[from]; {
		case piece.Color() != n.board.Turn:
			n.addIllegal(&n.wrongSide, from, chess.Attacks(piece, from, n.occupied)&^n.occupied)
		case piece.Role() == chess.Pawn:
			n.addPawnMoves(from)
		default:
			n.addPieceMoves(from)
		}
	}
	n.addCastlings()
	n.addDrops()
	return n
}

func (n *nearMoves) groups() []moveGroup {
	groups := []moveGroup{
		{8, n.legal}, {30, n.castlings}, {30, n.enPassant}, {20, n.promotions}, {20, n.drops},
		{30, n.unsafe}, {10, n.unsafeForKing}, {3, n.pawnMoves}, {2, n.blocked}, {2, n.wrongShape}, {1, n.wrongSide},
	}
	return slices.DeleteFunc(groups, func(g moveGroup) bool { return len(g.moves) == 0 })
}

func (n *nearMoves) all() (moves []string) {
	for _, group := range n.groups() {
		moves = append(moves, group.moves...)
	}
	return moves
}

func (n *nearMoves) isLegal(uci string) bool { return slices.Contains(n.legal, uci) }

func (n *nearMoves) addIllegal(group *[]string, from chess.Square, targets chess.SquareSet) {
	for to := range (targets &^ from.Set()).All() {
		if uci := from.String() + to.String(); !n.isLegal(uci) {
			*group = append(*group, uci)
		}
	}
}

func (n *nearMoves) addPieceMoves(from chess.Square) {
	piece := n.board.Board[from]
	reach := chess.Attacks(piece, from, n.occupied) &^ n.own
	onEmptyBoard := chess.Attacks(piece, from, 0)
	if piece.Role() == chess.King {
		n.addIllegal(&n.unsafeForKing, from, reach)
	} else {
		n.addIllegal(&n.unsafe, from, reach)
	}
	n.addIllegal(&n.blocked, from, onEmptyBoard&^reach)
	// These steps wrap round the edge of a board that is one array, or belong to another piece.
	n.addIllegal(&n.wrongShape, from, stepsFrom(from, 1, 6, 7, 9, 10, 15, 16, 17)&^onEmptyBoard)
}

// stepsFrom returns the squares whose numbers differ from a square's by one of the steps.
func stepsFrom(from chess.Square, steps ...int) (targets chess.SquareSet) {
	for _, step := range steps {
		targets |= from.Set()<<step | from.Set()>>step
	}
	return targets
}

func (n *nearMoves) addPawnMoves(from chess.Square) {
	turn := n.board.Turn
	push := ahead(turn, from.Set())
	captures := chess.Attacks(n.board.Board[from], from, 0)
	if push&backRanks != 0 {
		for to := range (push | captures).All() {
			// A pawn that cannot go there at all is offered as a queen only.
			pieces := []string{"q"}
			if n.isLegal(from.String() + to.String() + "q") {
				pieces = []string{"q", "r", "b", "n", "k", "p", ""}
			}
			for _, piece := range pieces {
				n.promotions = append(n.promotions, from.String()+to.String()+piece)
			}
		}
		return
	}
	for to := range (captures &^ n.occupied).All() {
		if n.board.Board[chess.SquareAt(to.File(), from.Rank())] == chess.PieceOf(turn.Other(), chess.Pawn) {
			n.enPassant = append(n.enPassant, from.String()+to.String())
		}
	}
	reach := push&^n.occupied | captures&n.occupied&^n.own
	n.addIllegal(&n.unsafe, from, reach)
	n.addIllegal(&n.pawnMoves, from, stepsFrom(from, 1, 7, 8, 9, 16)&^reach&^backRanks)
}

const backRanks chess.SquareSet = 0xff000000000000ff

// addCastlings offers each castling that the king's place suggests, whatever the rights.
func (n *nearMoves) addCastlings() {
	turn := n.board.Turn
	at := slices.Index(n.board.Board[:], chess.PieceOf(turn, chess.King))
	king := chess.Square(at)
	if at < 0 || king.Rank() != 7*int(turn) {
		return
	}
	for file := range 8 {
		to := chess.SquareAt(file, king.Rank())
		isCastling := king.File() == 4 && (file == 2 || file == 6)
		if n.board.Variant == chess.Chess960 {
			isCastling = n.board.Board[to] == chess.PieceOf(turn, chess.Rook)
		}
		if isCastling {
			n.castlings = append(n.castlings, king.String()+to.String())
		}
	}
}

// addDrops adds nothing unless some drop is legal.
func (n *nearMoves) addDrops() {
	if !slices.ContainsFunc(n.legal, isDrop) {
		return
	}
	for to := range (n.occupied | 0x2400001818000024).All() { // the centre, and four squares of the back ranks
		for _, piece := range []string{"P", "N", "Q"} {
			n.drops = append(n.drops, piece+"@"+to.String())
		}
	}
}

func isDrop(uci string) bool { return uci[1] == '@' }

// squaresOf takes a move in UCI that is no drop.
func squaresOf(uci string) (from, to chess.Square) {
	from, _ = chess.ParseSquare(uci[:2])
	to, _ = chess.ParseSquare(uci[2:4])
	return from, to
}

// isOtherFormOfCastling reports whether a move is how the other game, Chess960 or standard chess, writes
// a castling. Correct libraries differ on whether to accept that.
func isOtherFormOfCastling(board chess.Setup, uci string) bool {
	from, to := squaresOf(uci)
	if isDrop(uci) || board.Board[from].Role() != chess.King || from.Rank() != to.Rank() {
		return false
	}
	if board.Variant == chess.Chess960 {
		return (to.File() == 2 || to.File() == 6) && board.Board[to] != chess.PieceOf(board.Turn, chess.Rook)
	}
	return board.Board[to] == chess.PieceOf(board.Turn, chess.Rook)
}
