package probe

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

// moveOf returns the move that a mismatch of chess-moves or chess-san is about, and is empty for any other.
func moveOf(m contract.Mismatch) string {
	uci := m.Key
	if m.Kind == contract.Extra || m.Kind == contract.Missing {
		uci = m.Value
	}
	if kindOfMove(chess.Setup{}, uci) == "" {
		return ""
	}
	return uci
}

// avoidedMove finds a move that is as legal or illegal as the one in another sample.
// If the description of that one names its kind, the move is of that kind too.
func avoidedMove(avoided, like Sample, description string) (Sample, bool) {
	line := contract.LineIn(avoided.Input)
	near := movesNear(line)
	moves := near.legal
	if like.Mismatch.Kind == contract.Extra {
		moves = slices.Concat(near.castlings, near.enPassant, near.drops, near.unsafe, near.unsafeForKing)
		moves = slices.DeleteFunc(moves, near.isLegal)
	}
	kind := kindOfMove(contract.LineIn(like.Input).Setup(), moveOf(like.Mismatch))
	if strings.Contains(description, kind) {
		moves = slices.DeleteFunc(moves, func(uci string) bool { return kindOfMove(near.board, uci) != kind })
	}
	if len(moves) == 0 {
		return avoided, false
	}
	uci := pick(seeded(uint64(crc32.ChecksumIEEE(avoided.Input))), moves...)
	avoided.Mismatch = contract.Mismatch{Kind: contract.Missing, Value: uci}
	return avoided, true
}

// traitsOfLine tells of the move that a mismatch is about, or else of the last move.
func traitsOfLine(line contract.Line, sample Sample) (t traits) {
	last := len(line.Moves) - 1
	if uci := moveOf(sample.Mismatch); uci != "" {
		t.addMove("the move", line, uci)
	} else if last >= 0 {
		t.addMove("the last move", line.First(last), line.Moves[last])
	}
	t.addLine(line)
	if sample.Mismatch.Key == "insufficient" {
		t.addMaterial(line.Setup())
	}
	return t
}

func traitsOfTry(in contract.TryLine, _ Sample) (t traits) {
	t.addMove("the move", in.Line, in.Try)
	t.addLine(in.Line)
	return t
}

func traitsOfReading(in contract.SANLine, _ Sample) (t traits) {
	if uci, _ := contract.ChessReadSAN.Rules(in); uci != contract.Illegal {
		t.addMove("the move", in.Line, uci)
	}
	if parts := withOrigin().FindStringSubmatch(in.SAN); parts != nil {
		t.either(parts[2]+parts[3] != "", "the SAN names an origin", "the SAN names no origin")
		t.add(parts[2] != "", "the SAN names the file of its origin")
		t.add(parts[3] != "", "the SAN names the rank of its origin")
		t.add(parts[2] != "" && parts[3] != "", "the SAN names the square of its origin")
	}
	t.either(in.SAN[0] >= 'a', "the SAN is of a pawn's move", "the SAN is of a piece's move")
	t.either(strings.Contains(in.SAN, "x"), "the SAN has an x", "the SAN has no x")
	t.add(in.SAN[0] == 'b' || in.SAN[0] == 'B', "the SAN starts with "+in.SAN[:1])
	t.addLine(in.Line)
	return t
}

func traitsOfUndo(in contract.UndoLine, _ Sample) (t traits) {
	kept := in.Kept()
	for ply := len(kept.Moves); ply < len(in.Moves); ply++ {
		t.addMove("a move that is taken back", in.First(ply), in.Moves[ply])
	}
	t.add(in.Undo > 1, "more than one move is taken back")
	t.either(len(kept.Moves) == 0, "every move is taken back", "some move is kept")
	t.addLine(kept)
	return t
}

// addLine tells of the position after a line, and of how it came about.
func (t *traits) addLine(line contract.Line) {
	position, _ := line.Position() // only legal lines are asked
	board := line.Setup()
	t.either(board.Turn == chess.White, "White is to move", "Black is to move")
	t.either(position.IsCheck(), "the king is in check", "the king is not in check")
	if position.IsCheck() {
		checkers := attackersOf(board, position.Pieces(board.Turn, chess.King).First())
		t.add(len(checkers) > 1, "the king is in double check")
		for _, role := range checkers {
			t.add(true, "the king is in check from a "+role.String())
		}
	}
	t.add(len(position.LegalMoves()) == 0, "there is no legal move")
	t.add(board.EnPassant != 0, "a capture en passant is legal")
	t.add(board.CastlingRooks != 0, "there is a right to castle")
	t.add(board.HalfmoveClock >= 50, "the halfmove clock is 50 or more")
	t.addHistory(line)
}

func (t *traits) addMaterial(board chess.Setup) {
	var count [chess.King + 1][2]int
	for _, piece := range board.Board {
		count[piece.Role()][piece.Color()]++
	}
	for role := chess.Pawn; role < chess.King; role++ {
		white, black := count[role][chess.White], count[role][chess.Black]
		t.add(white+black > 0, "a "+role.String()+" is on the board")
		t.add(white > 0 && black > 0, "each side has a "+role.String())
		t.add(white > 1 || black > 1, "one side has two "+role.String()+"s")
	}
	none := [2]int{}
	isMinorOnly := count[chess.Pawn] == none && count[chess.Rook] == none && count[chess.Queen] == none
	t.add(isMinorOnly, "there is no pawn, rook or queen")
}

const doubleStepClause = "a pawn makes a double step, in the play or just before the FEN"

func (t *traits) addHistory(line contract.Line) {
	start, _ := line.First(0).Position()
	fields := strings.Fields(line.FEN)
	t.add(len(line.Moves) > 0, "moves are played after the FEN")
	t.add(start.Turn() == chess.Black, "the FEN has Black to move")
	hasEnPassant := len(fields) > 3 && fields[3] != "-"
	t.add(hasEnPassant, "the FEN has an en passant square")
	t.add(hasEnPassant, doubleStepClause)
	t.add(start.HalfmoveClock() > 0, "the FEN's halfmove clock is above 0")
	t.add(start.MoveNumber() > 1, "the FEN's move number is above 1")
	t.add(contract.SetupOf(start).CastlingRooks != line.Setup().CastlingRooks, "a right to castle is lost in play")
	for _, uci := range line.Moves {
		board := contract.SetupOf(start)
		if kind := kindOfUndo(board, uci); kind != "" {
			t.add(true, "the play includes a "+kind)
		}
		t.add(isDoubleStep(board, uci), doubleStepClause)
		san, _ := chess.ParseSAN(uci)
		move, _ := start.Resolve(san)
		start.Apply(move)
	}
}

func isDoubleStep(board chess.Setup, uci string) bool {
	from, to := squaresOf(uci)
	return !isDrop(uci) && board.Board[from].Role() == chess.Pawn && from^to == 16
}

// attackersOf returns the roles of the pieces that attack a square, of the side that is not to move.
func attackersOf(board chess.Setup, square chess.Square) (roles []chess.Role) {
	var occupied chess.SquareSet
	for from, piece := range board.Board {
		if piece != chess.NoPiece && piece != chess.PieceOf(board.Turn, chess.King) {
			occupied |= chess.Square(from).Set()
		}
	}
	for from := range occupied.All() {
		if piece := board.Board[from]; piece.Color() != board.Turn && chess.Attacks(piece, from, occupied).Has(square) {
			roles = append(roles, piece.Role())
		}
	}
	return roles
}

// shieldsKing reports whether more pieces would attack the king of the side to move if a square were empty.
func shieldsKing(board chess.Setup, square chess.Square) bool {
	king := slices.Index(board.Board[:], chess.PieceOf(board.Turn, chess.King))
	if king < 0 {
		return false
	}
	before := attackersOf(board, chess.Square(king))
	board.Board[square] = chess.NoPiece
	return len(attackersOf(board, chess.Square(king))) > len(before)
}

// refusals words the reasons for which a move is illegal, to follow "the move".
var refusals = map[ruling.Code]string{
	chess.Pinned:               "uncovers its own king",
	chess.IntoCheck:            "puts its own king in check",
	chess.Blocked:              "is blocked",
	chess.WrongMovement:        "is not how its piece moves",
	chess.NothingToCapture:     "has nothing to capture",
	chess.EnPassantLapsed:      "comes too late for en passant",
	chess.CastlingThroughCheck: "castles through check",
	chess.CastlingIntoCheck:    "castles into check",
}

// addMove tells of a move after a line. The move may be illegal, and subject is what to call it.
func (t *traits) addMove(subject string, line contract.Line, uci string) {
	says := func(holds bool, predicate string) { t.add(holds, subject+" "+predicate) }
	board := line.Setup()
	kind := kindOfMove(board, uci)
	says(isSpecial(kind) || kind == dropMove, "is a "+kind)
	if after, refusal := line.Then(uci).Position(); refusal != nil {
		reason := refusals[ruling.FaultOf(refusal).Code]
		says(reason != "", reason)
	} else if after.IsCheck() {
		says(true, "gives check")
		says(len(after.LegalMoves()) == 0, "mates")
	}
	if kind == dropMove {
		says(true, "drops "+uci[:1])
		return
	}
	from, to := squaresOf(uci)
	if kind == castlingMove {
		t.addCastling(subject, board, from, to)
		return
	}
	piece, taken := board.Board[from], board.Board[to]
	says(piece != chess.NoPiece, "is by a "+piece.Role().String())
	says(isDoubleStep(board, uci), "is a pawn's double step")
	says(shieldsKing(board, from), "is by a piece that is pinned")
	says(taken != chess.NoPiece, "is a capture")
	says(taken != chess.NoPiece, "takes a "+taken.Role().String())
	says(board.CastlingRooks.Has(to), "takes a rook that could castle")
	says(taken == chess.NoPiece && kind != enPassantMove, "takes nothing")
	says(board.CastlingRooks.Has(from), "is by a rook that could castle")
	says(len(uci) == 5 && uci[4] != 'q', "promotes to something other than a queen")
	says(len(uci) == 5, "has the promotion letter "+uci[4:])
	says(from.File()%7 == 0, "starts on the a- or h-file")
	says(to.File()%7 == 0, "ends on the a- or h-file")
	says(backRanks.Has(to), "ends on a back rank")
	if piece.Role() == chess.King {
		for _, role := range attackersOf(board, to) {
			says(true, "is to a square that a "+role.String()+" attacks")
		}
	} else if piece.Role() > chess.Pawn {
		t.addRivals(subject, line, from, to)
	}
}

func (t *traits) addCastling(subject string, board chess.Setup, king, to chess.Square) {
	t.either(to > king, subject+" castles short", subject+" castles long")
	target, step := chess.SquareAt(2, king.Rank()), -1
	if to > king {
		target = chess.SquareAt(6, king.Rank())
	}
	if target > king {
		step = 1
	}
	t.add(target == king, subject+" leaves the king where it stands")
	for square := king; square != target; {
		square = chess.Square(int(square) + step)
		for _, role := range attackersOf(board, square) {
			t.add(true, "a "+role.String()+" attacks the king's path")
		}
	}
	rook := to
	if board.Variant != chess.Chess960 {
		rook = chess.SquareAt(7*(target.File()/6), king.Rank())
	}
	t.add(attackersOf(board, rook) != nil, "the castling rook is attacked")
	if to < king {
		beside := chess.SquareAt(1, king.Rank())
		t.add(board.Board[beside] != chess.NoPiece, "a piece stands on the b-file of the king's rank")
		t.add(attackersOf(board, beside) != nil, "the b-file of the king's rank is attacked")
	}
}

// addRivals tells of the other pieces of the same kind that bear on a move's target.
func (t *traits) addRivals(subject string, line contract.Line, from, to chess.Square) {
	position, _ := line.Position()
	piece := position.PieceAt(from)
	rivals := chess.Attacks(piece, to, position.Occupied()) & position.Pieces(piece.Color(), piece.Role()) &^ from.Set()
	t.add(rivals != 0, subject+" is to a square that a like piece reaches")
	t.add(rivals.Count() > 1, subject+" is to a square that three like pieces reach")
	for rival := range rivals.All() {
		_, refusal := line.Then(rival.String() + to.String()).Position()
		t.add(refusal != nil, subject+" is to a square that a like piece reaches, but may not move to")
		t.add(rival.File() == from.File(), subject+" has a rival on the same file")
		t.add(rival.Rank() == from.Rank(), subject+" has a rival on the same rank")
	}
}
