package plain

// A Status says how a game of chess stands.
type Status struct {
	Check        bool `json:"check"`
	Checkmate    bool `json:"checkmate"`
	Stalemate    bool `json:"stalemate"`
	Insufficient bool `json:"insufficient"`
	Threefold    bool `json:"threefold"`
	Fifty        bool `json:"fifty"`
}

// Mated reports whether a king that is in check is mated, given the legal moves.
func Mated(_ *Board, legal []Move) bool {
	return len(legal) == 0
}

// Material returns the squares of the knights and of the bishops, and counts the pawns, rooks and queens.
func (b *Board) Material() (knights, bishops SquareSet, others int) {
	return b.All(Knight), b.All(Bishop), (b.All(Pawn) | b.All(Rook) | b.All(Queen)).Count()
}

// Insufficient reports whether the game is drawn for lack of material.
func Insufficient(b *Board) bool {
	knights, bishops, others := b.Material()
	if others > 0 {
		return false
	}
	if knights != 0 {
		return (knights | bishops).Count() == 1
	}
	var byColor [2]int
	for _, square := range bishops.List() {
		byColor[(square.File()+square.Rank())%2]++
	}
	return byColor[0] == 0 || byColor[1] == 0
}

// A Key is what is compared when positions are counted for repetition.
type Key struct {
	Squares   [64]Piece
	Turn      Color
	Rights    SquareSet
	EnPassant Square
}

// KeyOf returns the key of a position.
func KeyOf(b *Board) Key {
	key := Key{Squares: b.Squares, Turn: b.Turn, EnPassant: NoSquare}
	key.Rights = b.Rights
	for _, capture := range b.EnPassants() {
		if Legal(b, capture) {
			key.EnPassant = b.EnPassant
		}
	}
	return key
}

// Threefold reports whether a draw by repetition can be claimed. The last key is that of the board.
func Threefold(_ *Board, keys []Key) bool {
	times := map[Key]int{}
	for _, key := range keys {
		times[key]++
	}
	return times[keys[len(keys)-1]] >= 3
}

// Fifty reports whether a draw can be claimed by the fifty-move rule.
func Fifty(b *Board, mated bool) bool {
	return b.Clock >= 100 && !mated
}

func (steps *Chess) answerStatus(line Line) (Status, error) {
	boards, err := steps.play(line)
	if err != nil {
		return Status{}, err
	}
	var keys []Key
	for _, b := range boards {
		keys = append(keys, steps.KeyOf(b))
	}
	b := last(boards)
	check, legal := b.Checkers() != 0, steps.legalMoves(b)
	mated := check && steps.Mated(b, legal)
	return Status{
		Check:        check,
		Checkmate:    mated,
		Stalemate:    !check && len(legal) == 0,
		Insufficient: steps.Insufficient(b),
		Threefold:    steps.Threefold(b, keys),
		Fifty:        steps.Fifty(b, mated),
	}, nil
}
