package chess

// Perft counts the sequences of legal moves of a given length. As is the
// custom, no draw cuts a sequence short.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var scratch moveSet
	return p.perft(depth, &scratch, make([]Move, 0, 1024))
}

// perft counts the sequences from a position. To avoid allocating, it lists moves in the spare capacity of stack.
func (p *Position) perft(depth int, scratch *moveSet, stack []Move) (total uint64) {
	scratch.generate(p)
	if depth == 1 {
		return uint64(scratch.count())
	}
	moves := scratch.appendTo(stack, p.turn)
	var next Position // declared in the loop, it would go to the heap
	for _, move := range moves {
		next = *p
		next.Apply(move)
		total += next.perft(depth-1, scratch, moves[len(moves):])
	}
	return total
}
