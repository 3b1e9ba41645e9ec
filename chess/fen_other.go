//go:build !amd64 || purego

package chess

func writeBoard(p *Position, out *boardText) (size int) { return writeBoardPortably(p, out) }
