package chess

// A moveSet holds all legal moves of a position as sets of target squares, so
// that they can be counted without being listed.
type moveSet struct {
	// pawns has the targets for each of pawnSteps.
	pawns  [4]SquareSet
	pieces [64]struct {
		from Square
		to   SquareSet
	}
	pieceCount int
	// specials are the castlings and captures en passant.
	specials     [4]Move
	specialCount int
}

// pawnSteps are what a pawn adds to its square: one ahead, two ahead, and the
// captures towards the a-file and the h-file.
var pawnSteps = [2][4]int{White: {8, 16, 7, 9}, Black: {-8, -16, -9, -7}}

func (s *moveSet) addPiece(from Square, to SquareSet) {
	entry := &s.pieces[s.pieceCount&63]
	entry.from, entry.to = from, to
	s.pieceCount++
}

func (s *moveSet) addSpecial(m Move) {
	s.specials[s.specialCount&3] = m
	s.specialCount++
}

// generate fills the set with the legal moves of p.
func (s *moveSet) generate(p *Position) {
	s.pawns, s.pieceCount, s.specialCount = [4]SquareSet{}, 0, 0
	us, king := p.ByColor(p.turn), p.King(p.turn)
	occupied := p.Occupied()

	s.addPiece(king, p.kingSteps())

	checkers, pinned := p.checkersAndPinned(p.turn)
	targets := ^us
	switch {
	case checkers.several():
		return
	case checkers != 0:
		targets = checkers | between(king, checkers.First())
	default:
		for rooks := p.castling & us; rooks != 0; rooks = rooks.withoutFirst() {
			rook := rooks.First()
			if between(king, rook)&occupied != 0 {
				continue
			}
			if a := p.tryCastling(wingOf(king, rook)); a.succeeds() {
				s.addSpecial(a.move)
			}
		}
	}
	s.generatePawns(p, targets, pinned)

	free := us &^ pinned
	for from := range (free & p.byRole[Knight]).All() {
		s.addPiece(from, from.geometry().knight&targets)
	}
	for from := range (free & p.byRole[Bishop]).All() {
		s.addPiece(from, bishopAttacks(from, occupied)&targets)
	}
	for from := range (free & p.byRole[Rook]).All() {
		s.addPiece(from, rookAttacks(from, occupied)&targets)
	}
	for from := range (free & p.byRole[Queen]).All() {
		s.addPiece(from, (bishopAttacks(from, occupied)|rookAttacks(from, occupied))&targets)
	}
	for from := range (pinned &^ p.byRole[Pawn]).All() {
		s.addPiece(from, Attacks(p.PieceAt(from), from, occupied)&targets&king.geometry().lineTo(from))
	}
}

// kingSteps returns the squares next to the king that it can move to.
func (p *Position) kingSteps() SquareSet {
	king, them := p.King(p.turn), p.turn.Other()
	steps := king.geometry().king &^ p.ByColor(p.turn)
	if steps == 0 {
		return 0
	}
	pawns, captures := p.Pieces(them, Pawn), &pawnSteps[them&1]
	steps &^= (pawns &^ fileA).shifted(captures[2]) | (pawns &^ fileH).shifted(captures[3])
	steps &^= p.King(them).geometry().king
	for from := range p.Pieces(them, Knight).All() {
		steps &^= from.geometry().knight
	}
	// The king does not shield the squares behind it.
	occupied, queens := p.Occupied()&^king.Set(), p.Pieces(them, Queen)
	for from := range (p.Pieces(them, Bishop) | queens).All() {
		if from.geometry().diagonals&steps != 0 {
			steps &^= bishopAttacks(from, occupied)
		}
	}
	for from := range (p.Pieces(them, Rook) | queens).All() {
		if from.geometry().straights&steps != 0 {
			steps &^= rookAttacks(from, occupied)
		}
	}
	return steps
}

func (s *moveSet) generatePawns(p *Position, targets, pinned SquareSet) {
	pawns, steps := p.Pieces(p.turn, Pawn), &pawnSteps[p.turn&1]
	empty, enemies := ^p.Occupied(), p.ByColor(p.turn.Other())

	// A pinned pawn keeps the one move that runs along its line to the king.
	lines := p.King(p.turn).geometry()
	west, east := lines.antidiagonal, lines.diagonal
	if p.turn == Black {
		west, east = east, west
	}
	one := (pawns & (^pinned | lines.file)).shifted(steps[0]) & empty
	s.pawns = [4]SquareSet{
		one & targets,
		(one & p.turn.rank(3)).shifted(steps[0]) & empty & targets,
		(pawns & (^pinned | west) &^ fileA).shifted(steps[2]) & enemies & targets,
		(pawns & (^pinned | east) &^ fileH).shifted(steps[3]) & enemies & targets,
	}
	if p.passed != notPassed {
		for from := range p.enPassantCapturers().All() {
			s.addSpecial(Move{from: from, to: p.passed, kind: enPassant})
		}
	}
}

// enPassantCapturers returns the pawns that can legally capture en passant.
func (p *Position) enPassantCapturers() SquareSet {
	if p.passed == notPassed {
		return 0
	}
	pawns := p.passed.geometry().pawn[p.turn.Other()&1] & p.Pieces(p.turn, Pawn)
	for from := range pawns.All() {
		if p.checkersAfter(Move{from: from, to: p.passed, kind: enPassant}) != 0 {
			pawns &^= from.Set()
		}
	}
	return pawns
}

// checkersAndPinned looks outwards from a side's king.
func (p *Position) checkersAndPinned(color Color) (checkers, pinned SquareSet) {
	king, them := p.King(color), p.ByColor(color.Other())
	for sniper := range p.attackersOnEmptyBoard(king, color).All() {
		if shield := between(king, sniper) & p.Occupied(); shield == 0 {
			checkers |= sniper.Set()
		} else if !shield.several() {
			pinned |= shield &^ them
		}
	}
	return checkers, pinned
}

func (s *moveSet) count() int {
	total := s.specialCount + (s.pawns[0] | s.pawns[1]).Count() + s.pawns[2].Count() + s.pawns[3].Count()
	if (s.pawns[0]|s.pawns[2]|s.pawns[3])&backRanks != 0 {
		for _, targets := range s.pawns {
			total += 3 * (targets & backRanks).Count()
		}
	}
	for i := range s.pieces[:s.pieceCount] {
		total += s.pieces[i].to.Count()
	}
	return total
}

func (s *moveSet) appendTo(moves []Move, mover Color) []Move {
	for i, targets := range s.pawns {
		for to := range targets.All() {
			from := to - Square(pawnSteps[mover&1][i])
			if !backRanks.Has(to) {
				moves = append(moves, Move{from: from, to: to})
				continue
			}
			for role := Queen; role >= Knight; role-- {
				moves = append(moves, Move{from: from, to: to, promotion: role, kind: promoting})
			}
		}
	}
	for _, piece := range s.pieces[:s.pieceCount] {
		for to := range piece.to.All() {
			moves = append(moves, Move{from: piece.from, to: to})
		}
	}
	return append(moves, s.specials[:s.specialCount]...)
}

// LegalMoves returns the legal moves, in no promised order.
func (p Position) LegalMoves() []Move { return p.AppendLegalMoves(make([]Move, 0, 48)) }

// AppendLegalMoves appends the legal moves to a slice, and allocates only if that is full.
func (p *Position) AppendLegalMoves(moves []Move) []Move {
	var set moveSet
	set.generate(p)
	return set.appendTo(moves, p.turn)
}

// HasLegalMove reports whether the side to move can move.
func (p *Position) HasLegalMove() bool {
	king := p.King(p.turn).geometry()
	unpinnedPawns := p.Pieces(p.turn, Pawn) &^ (king.straights | king.diagonals)
	if unpinnedPawns.shifted(p.turn.forward())&^p.Occupied() != 0 && !p.IsCheck() {
		return true
	}
	for to := range (king.king &^ p.ByColor(p.turn)).All() {
		if !p.isAttacked(to, p.Occupied()&^king.itself) {
			return true
		}
	}
	var set moveSet
	set.generate(p)
	return set.count() > 0
}
