package plain

// Rivals returns the other pieces from which SAN must tell apart the one that moves.
func Rivals(b *Board, m Move) (rivals []Square) {
	for _, from := range b.Pieces(b.Turn).Without(m.From).List() {
		if b.Squares[from] != b.Squares[m.From] || !b.Attacks(from, m.To) {
			continue
		}
		if Legal(b, Move{From: from, To: m.To}) {
			rivals = append(rivals, from)
		}
	}
	return rivals
}

// Shares reports whether any of the others is on the file of a square, and whether any is on its rank.
func Shares(square Square, others []Square) (file, rank bool) {
	for _, other := range others {
		file = file || other.File() == square.File()
		rank = rank || other.Rank() == square.Rank()
	}
	return file, rank
}

// Origin returns what SAN writes of a piece's square, given that it has rivals.
func Origin(from Square, rivals []Square) string {
	fileShared, rankShared := Shares(from, rivals)
	if !fileShared {
		return from.Name()[:1]
	}
	if !rankShared {
		return from.Name()[1:]
	}
	return from.Name()
}

// CaptureMark returns what SAN writes just before the target, such as the "x" of Nxe5 or the "ex" of exd5.
func CaptureMark(b *Board, m Move) string {
	if b.Squares[m.To] == Empty && !m.EnPassant {
		return ""
	}
	if b.Squares[m.From].Role() == Pawn {
		return m.From.Name()[:1] + "x"
	}
	return "x"
}

// Finish returns a move's whole SAN, given its text so far and the "+" or "#" that the position after it calls for.
func Finish(m Move, text, sign string) string {
	if m.Promotion != 0 {
		text += "=" + string(m.Promotion)
	}
	return text + sign
}

func (steps *Chess) writeSAN(b *Board, m Move) string {
	text := ""
	switch role := b.Squares[m.From].Role(); {
	case m.Castling != nil && m.Castling.Rook > m.From:
		text = "O-O"
	case m.Castling != nil:
		text = "O-O-O"
	case role == Pawn:
		text = steps.CaptureMark(b, m) + m.To.Name()
	default:
		text = string(role)
		if rivals := steps.Rivals(b, m); len(rivals) > 0 {
			text += steps.Origin(m.From, rivals)
		}
		text += steps.CaptureMark(b, m) + m.To.Name()
	}
	sign := ""
	if next := steps.after(b, m); next.Checkers() != 0 {
		sign = "+"
		if steps.Mated(next, steps.legalMoves(next)) {
			sign = "#"
		}
	}
	return steps.Finish(m, text, sign)
}

func (steps *Chess) answerSAN(line Line) (map[string]string, error) {
	boards, err := steps.play(line)
	if err != nil {
		return nil, err
	}
	san := map[string]string{}
	for _, m := range steps.legalMoves(last(boards)) {
		san[m.UCI()] = steps.writeSAN(last(boards), m)
	}
	return san, nil
}
