//go:build !purego

package chess

import "golang.org/x/sys/cpu"

var pieceLetters = func() (letters rankText) {
	for piece := range letters {
		letters[piece] = Piece(piece).Letter()
	}
	return letters
}()

func writeBoard(p *Position, out *boardText) (size int) {
	if !cpu.X86.HasSSSE3 {
		return writeBoardPortably(p, out)
	}
	return shuffleBoard(p, out, &pieceLetters)
}

// shuffleBoard looks up and places a whole rank's letters at once.
//
//go:noescape
func shuffleBoard(p *Position, out *boardText, letters *rankText) (size int)
